//! How much memory this process may use.

use std::fs;
use std::path::{Path, PathBuf};

use sysinfo::{MemoryRefreshKind, System};

/// The address space for a thread's stack and the allocator's arena, which count in full however
/// little is in them.
const PER_THREAD: u64 = 72 << 20;

/// The `wanted` threads, or one for each core, but no more than half the address space has room for.
/// `None` leaves it to the engine.
pub(crate) fn threads(wanted: Option<usize>) -> Option<usize> {
    address_space_limit().map_or(wanted, |bytes| Some(fitting(wanted.unwrap_or_else(cores), bytes)))
}

pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

fn fitting(threads: usize, address_space: u64) -> usize {
    let room = (address_space / 2 / PER_THREAD).try_into().unwrap_or(usize::MAX);
    threads.min(room).max(1)
}

/// Three quarters of the tightest of physical memory, the control group's limit and the process's
/// own limits. `None` if the system tells none of them.
pub(crate) fn default_memory_limit(threads: Option<usize>) -> Option<u64> {
    let read = |path: &Path| fs::read_to_string(path).ok();
    let address_space = address_space_limit().map(|bytes| usable(bytes, threads));
    let bounds = [physical_memory(), control_group_limit(read), address_space];
    bounds.into_iter().flatten().min().map(|bytes| bytes / 4 * 3)
}

/// The part of an address space that can hold data. The rest is set aside for code and threads.
fn usable(address_space: u64, threads: Option<usize>) -> u64 {
    let set_aside = PER_THREAD * (threads.unwrap_or_else(cores) as u64 + 1);
    address_space.saturating_sub(set_aside).max(address_space / 8)
}

fn physical_memory() -> Option<u64> {
    let mut system = System::new();
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    Some(system.total_memory()).filter(|&bytes| bytes > 0)
}

#[cfg(unix)]
fn address_space_limit() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};
    [Resource::As, Resource::Data].into_iter().filter_map(|kind| getrlimit(kind).current).min()
}

#[cfg(not(unix))]
fn address_space_limit() -> Option<u64> {
    None
}

/// The tightest limit on the process's Linux control group or on one above it. Batch schedulers
/// and service managers often set it on a parent.
fn control_group_limit(read: impl Fn(&Path) -> Option<String>) -> Option<u64> {
    let groups = read(Path::new("/proc/self/cgroup"))?;
    let files = groups.lines().filter_map(|line| {
        let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
        let (root, file) = match controllers {
            "" => ("/sys/fs/cgroup", "memory.max"),
            _ if controllers.split(',').any(|name| name == "memory") => {
                ("/sys/fs/cgroup/memory", "memory.limit_in_bytes")
            }
            _ => return None,
        };
        let groups = Path::new(group.trim_start_matches('/')).ancestors();
        Some(groups.map(move |group| PathBuf::from(root).join(group).join(file)))
    });
    files.flatten().filter_map(|file| read(&file)?.trim().parse().ok()).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limit(files: &[(&str, &str)]) -> Option<u64> {
        control_group_limit(|path| {
            files.iter().find(|(name, _)| Path::new(name) == path).map(|(_, text)| text.to_string())
        })
    }

    #[test]
    fn threads_take_at_most_half_the_address_space() {
        let fits =
            [(2, 100), (2, 288), (64, 4096)].map(|(threads, mib)| fitting(threads, mib << 20));
        assert_eq!(fits, [1, 2, 28]);
    }

    #[test]
    fn the_tightest_group_counts() {
        let unified = [
            ("/proc/self/cgroup", "0::/job/step\n"),
            ("/sys/fs/cgroup/job/step/memory.max", "max\n"),
            ("/sys/fs/cgroup/job/memory.max", "4096\n"),
            ("/sys/fs/cgroup/memory.max", "8192\n"),
        ];
        assert_eq!(limit(&unified), Some(4096));
        assert_eq!(limit(&unified[..2]), None);

        // A container sees its own group at the root, under the host's name for it.
        let container = [
            ("/proc/self/cgroup", "5:cpu:/docker/a\n4:memory:/docker/a\n"),
            ("/sys/fs/cgroup/memory/memory.limit_in_bytes", "1024\n"),
        ];
        assert_eq!(limit(&container), Some(1024));
    }
}
