//! Conversions from and to the graphs of `petgraph` 0.8.

use cgt_core::ruleset::PositionError;
use petgraph::EdgeType;
use petgraph::graph::NodeIndex;
use petgraph::visit::{EdgeRef, GraphProp, IntoEdgeReferences, IntoNodeReferences};
use petgraph::visit::{NodeIndexable, NodeRef};

use super::{Colour, Edge, Graph};

impl Graph {
    /// A copy of any graph of `petgraph` 0.8, with the colours that its weights are given. The
    /// vertices are numbered in the order in which it lists them.
    ///
    /// ```
    /// use cgt_games::graph::{Colour, Graph};
    ///
    /// let path = petgraph::graph::UnGraph::<(), ()>::from_edges([(0, 1), (1, 2)]);
    /// let graph = Graph::from_petgraph(&path, |_| Colour::Either, |_| Colour::Either);
    /// assert_eq!(graph, Graph::path(3));
    /// ```
    pub fn from_petgraph<G>(
        source: G,
        mut vertex_colour: impl FnMut(&G::NodeWeight) -> Colour,
        mut edge_colour: impl FnMut(&G::EdgeWeight) -> Colour,
    ) -> Result<Graph, PositionError>
    where
        G: IntoNodeReferences + IntoEdgeReferences + NodeIndexable + GraphProp,
    {
        let (mut graph, mut numbers) = (Graph::default(), vec![usize::MAX; source.node_bound()]);
        for node in source.node_references() {
            numbers[source.to_index(node.id())] = graph.add_vertex(vertex_colour(node.weight()))?;
        }
        for edge in source.edge_references() {
            let ends = [edge.source(), edge.target()].map(|end| numbers[source.to_index(end)]);
            let (colour, is_directed) = (edge_colour(edge.weight()), source.is_directed());
            graph.add_edge(Edge { ends, colour, is_directed })?;
        }
        Ok(graph)
    }

    /// A graph of `petgraph` 0.8 with the colours as weights. If it is directed, an edge with no
    /// direction becomes one each way. If it is not, directions are dropped.
    pub fn to_petgraph<Ty: EdgeType>(&self) -> petgraph::Graph<Colour, Colour, Ty> {
        let mut graph = petgraph::Graph::default();
        for &colour in &self.vertices {
            graph.add_node(colour);
        }
        for edge in &self.edges {
            let [start, end] = edge.ends.map(NodeIndex::new);
            graph.add_edge(start, end, edge.colour);
            if Ty::is_directed() && !edge.is_directed && start != end {
                graph.add_edge(end, start, edge.colour);
            }
        }
        graph
    }
}
