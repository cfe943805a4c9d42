//! Reading graphs, and the graphs that have names.

use cgt_core::ruleset::Describe;
use cgt_games::graph::EdgeGame::Hackenbush;
use cgt_games::graph::Graph;
use cgt_games::graph::VertexGame::{DigraphPlacement, NodeKayles, Snort};

fn assert_read_as(rules: impl Describe, printed: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(rules.parse(text).map(|p| rules.print(&p)).as_deref(), Ok(printed), "{text}");
    }
}

#[test]
fn every_format_reads() {
    let triangles =
        [".:A-.-.-:A", "Bw", ">>graph6<<Bw\r\n", "a b|b c|c a", "from,to\n1,2\n2,3\n3,1"];
    assert_read_as(Snort, "vertices 3|0-1|0-2|1-2", &triangles);
    let tinted = [
        "\u{feff} l - . - r\r\n",
        "# a path\r\n7 9 {}\r\n5 7\r\n5: Blue\r\n9: R",
        "/* c */ strict graph \"g\" { rankdir=LR; a [color=blue]; b -- {a c} [color=pink]
            c [label=<<b>}</b>>, fillcolor=\"red\"] // end\n}",
    ];
    assert_read_as(Snort, "L-.-R", &tinted);
    assert_read_as(
        DigraphPlacement,
        ".>.<.",
        &["0 1|2 1", "digraph{a->b; b->c [dir=back]}", "&BOO"],
    );
    let trees = [
        "L ( L ; R L )",
        "1 2 l|1 3 r|3 4 l|ground 1 l",
        "graph { edge [color=blue] a -- b; a -- c [color=red]; c -- d; ground -- a }",
    ];
    assert_read_as(Hackenbush, "l(l;rl)", &trees);
    // The example in the definition of graph6.
    assert_eq!("DQc".parse::<Graph>().unwrap().to_string(), "vertices 5|0-2|1-3|0-4|3-4");
}

fn assert_refused(rules: impl Describe, rows: &[(&str, &str, &str)]) {
    for &(text, words, place) in rows {
        let error = rules.parse(text).unwrap_err();
        assert!(error.to_string().contains(words), "{text}: {error}");
        assert_eq!(&text[error.span().unwrap()], place, "{error}");
    }
}

#[test]
fn faults_are_placed() {
    let deep = format!("graph {}", "{".repeat(100_000));
    assert_refused(
        Snort,
        &[
            ("vertices 2\r\n0 1\r\n1 2", "line 3 of the graph: there is no vertex", "2"),
            ("0 1\n1: pink", "line 2 of the graph: unknown colour", "pink"),
            ("graph {\na [color=pink] }", "line 2 of the graph: unknown colour", "pink"),
            ("My graph\n0 1", "not a number", "My"),
            ("0,1\n#REF!,2", "not a number", "#REF!"),
            ("0 1 #123456", "unknown colour", "#123456"),
            ("0 1\n1 1", "to itself", "1 1"),
            ("0 1 red", "colours on edges", "0 1 red"),
            ("digraph { a -> b }", "directed", "->"),
            ("L-é", "expected a vertex", "é"),
            (".(-.", "not closed", "("),
            ("L:A-.-R:A", "another colour", "R"),
            ("Bw\nBg", "one graph", "Bg"),
            ("vertices 65", "limit of 64", "vertices 65"),
            ("vertices 99999999999", "limit", "vertices 99999999999"),
            (&deep, "deep", "{"),
        ],
    );
    assert_refused(NodeKayles, &[(".-L", "colours on vertices", "L")]);
    assert_refused(Hackenbush, &[("l;r", "ground", "r"), ("lrx", "expected an edge", "x")]);
}

#[test]
fn families_have_their_sizes() {
    for (graph, vertices, edges) in [
        (Graph::star(4), 5, 4),
        (Graph::complete(6), 6, 15),
        (Graph::complete_bipartite(3, 4), 7, 12),
        (Graph::wheel(5), 6, 10),
        (Graph::grid(3, 4), 12, 17),
        (Graph::torus(3, 4), 12, 24),
        (Graph::hypercube(4), 16, 32),
        (Ok(Graph::petersen()), 10, 15),
    ] {
        let simple = Graph::from(&Snort.position(&graph.unwrap()).unwrap());
        assert_eq!((simple.vertices().len(), simple.edges().len()), (vertices, edges));
    }
    for graph in [Graph::hypercube(99), Graph::complete(9999), Graph::grid(usize::MAX, 2)] {
        assert!(graph.unwrap_err().is_past_limit());
    }
}

#[cfg(feature = "petgraph-0_8")]
#[test]
fn petgraph_keeps_colours_and_directions() {
    let graph: Graph = "0>1 l|2>1 r|2: red".parse().unwrap();
    let theirs = graph.to_petgraph::<petgraph::Directed>();
    assert_eq!(Graph::from_petgraph(&theirs, |&colour| colour, |&colour| colour), Ok(graph));
}
