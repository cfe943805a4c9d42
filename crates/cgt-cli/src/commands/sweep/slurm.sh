#!/bin/bash
#SBATCH --job-name=%%name%%
#SBATCH --array=1-%%shards%%
%%resources%%
#SBATCH --requeue
#SBATCH --signal=B:USR1@60
#SBATCH --open-mode=append

# Submit this with sbatch. Each task sweeps one shard, and a dependent job merges them.
# After any failure, submit it again: every shard goes on from its checkpoint.
set -u
: "${SLURM_ARRAY_TASK_ID:?submit this script with sbatch}"
cd %%here%% || exit
cgt=%%program%%
folder=%%folder%%
shards=%%shards%%
mkdir -p "$folder" || exit

if [[ ${1-} == merge ]]; then
    files=()
    for ((shard = 1; shard <= shards; shard++)); do files+=("$folder/$shard.jsonl"); done
    exec "$cgt" merge%%merge%% "${files[@]}" >"$folder/%%summary%%"
fi

# The first task submits the merge, once however often it is requeued.
note=$folder/merge-after-$SLURM_ARRAY_JOB_ID
if [[ $SLURM_ARRAY_TASK_ID == "$SLURM_ARRAY_TASK_MIN" && ! -s $note ]]; then
    sbatch --parsable --job-name=%%name%%-merge --array=0 --partition="$SLURM_JOB_PARTITION" \
        ${SLURM_JOB_ACCOUNT:+"--account=$SLURM_JOB_ACCOUNT"} \
        --dependency="afterok:$SLURM_ARRAY_JOB_ID" --kill-on-invalid-dep=yes "$0" merge >"$note"
fi

# Pre-emption sends TERM, and Slurm requeues the task. USR1 comes before the time limit, and the
# task requeues itself. Either way the shard saves a checkpoint first.
shard=$SLURM_ARRAY_TASK_ID
out_of_time=
trap 'signalled=1; kill -TERM $! 2>/dev/null' TERM
trap 'signalled=1 out_of_time=1; kill -TERM $! 2>/dev/null' USR1
"$cgt" sweep %%sweep%% \
    --shard="$shard/$shards" --threads="${SLURM_CPUS_PER_TASK:-1}" \
    --checkpoint="$folder/$shard" --output="$folder/$shard.jsonl" &
signalled=1
while [[ $signalled ]]; do
    signalled=
    wait $!
    status=$?
done
if [[ $out_of_time && $status != 0 ]]; then
    scontrol requeue "${SLURM_ARRAY_JOB_ID}_$shard"
fi
exit "$status"
