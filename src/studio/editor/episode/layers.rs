//! Places a graph in layers, from the top down. Lengths are in sixteenths of a rem.
//!
//! Layers of nodes take turns with layers of labels. An arrow has a cell in each layer that it
//! crosses, so it never runs through a node or a label.

pub type Point = (f32, f32);

pub const NODE: Point = (140.0, 60.0);
pub const LABEL: Point = (124.0, 48.0);
const LANE_WIDTH: f32 = 6.0;
const GAP: Point = (14.0, 26.0);
const MARGIN: f32 = 14.0;
/// A larger picture would be slow to draw and of no use.
const MOST_CELLS: usize = 6_000;
const SWEEPS: usize = 6;

#[derive(Debug, PartialEq)]
pub struct Layout {
    pub size: Point,
    /// The centre of each node.
    pub nodes: Vec<Point>,
    pub routes: Vec<Route>,
}

#[derive(Debug, PartialEq)]
pub struct Route {
    /// From the arrow's tail to its head. It is upright at each of them.
    pub points: Vec<Point>,
    /// The centre of its label.
    pub label: Point,
}

#[derive(Default)]
struct Cell {
    layer: usize,
    width: f32,
    x: f32,
    /// How many layers its longest way down crosses.
    depth: usize,
    /// The cells that it is joined to in the layer above, and in the layer below.
    joined: [Vec<usize>; 2],
}

/// Cells that stand side by side.
struct Group {
    size: usize,
    weight: f32,
    shift: f32,
}

/// None if it is too large. Each arrow is the positions of its tail and its head, and the width
/// of its label.
pub fn lay_out(count: usize, arrows: &[(usize, usize, f32)]) -> Option<Layout> {
    let ranks = ranks(count, arrows);
    let crossed = arrows.iter().map(|(from, to, _)| 2 * ranks[*from].abs_diff(ranks[*to]));
    if count + crossed.sum::<usize>() > MOST_CELLS {
        return None;
    }
    let cell = |layer, width| Cell { layer, width, ..Cell::default() };
    let mut cells: Vec<Cell> = ranks.iter().map(|rank| cell(2 * rank, NODE.0)).collect();
    // The cells of each arrow, from its tail to its head. The second is its label.
    let mut chains: Vec<Vec<usize>> = Vec::new();
    for &(from, to, label_width) in arrows {
        let (first, last) = (cells[from].layer, cells[to].layer);
        let mut chain = vec![from];
        for step in 1..first.abs_diff(last).max(2) {
            let layer = if last < first { first - step } else { first + step };
            chain.push(cells.len());
            cells.push(cell(layer, if step == 1 { label_width } else { LANE_WIDTH }));
        }
        chain.push(to);
        for pair in chain.windows(2) {
            let is_down = cells[pair[0]].layer < cells[pair[1]].layer;
            cells[pair[0]].joined[usize::from(is_down)].push(pair[1]);
            cells[pair[1]].joined[usize::from(!is_down)].push(pair[0]);
        }
        chains.push(chain);
    }
    arrange(&mut cells);

    let left = cells.iter().map(|cell| cell.x - cell.width / 2.0).fold(f32::MAX, f32::min);
    cells.iter_mut().for_each(|cell| cell.x += MARGIN - left);
    let right = cells.iter().map(|cell| cell.x + cell.width / 2.0).fold(0.0, f32::max);
    let bottom = cells.iter().map(|cell| edges(cell.layer)[1]).fold(0.0, f32::max);
    Some(Layout {
        size: (right + MARGIN, bottom + MARGIN),
        nodes: cells[..count].iter().map(centre).collect(),
        routes: chains.iter().map(|chain| route(&cells, chain)).collect(),
    })
}

/// The length of the longest way to each node, leaving out the arrows that close a circle.
fn ranks(count: usize, arrows: &[(usize, usize, f32)]) -> Vec<usize> {
    let mut heads = vec![Vec::new(); count];
    arrows.iter().for_each(|(from, to, _)| heads[*from].push(*to));
    let (mut is_met, mut finished) = (vec![false; count], Vec::new());
    for root in 0..count {
        let mut trail = Vec::new();
        if !std::mem::replace(&mut is_met[root], true) {
            trail.push((root, heads[root].iter()));
        }
        while let Some((node, unseen)) = trail.last_mut() {
            if let Some(&head) = unseen.find(|head| !is_met[**head]) {
                is_met[head] = true;
                trail.push((head, heads[head].iter()));
            } else {
                finished.push(*node);
                trail.pop();
            }
        }
    }
    let (mut ranks, mut is_placed) = (vec![0; count], vec![false; count]);
    for node in finished.into_iter().rev() {
        is_placed[node] = true;
        for &head in heads[node].iter().filter(|head| !is_placed[**head]) {
            ranks[head] = ranks[head].max(ranks[node] + 1);
        }
    }
    ranks
}

/// Sweeps down and up, and draws each cell toward those that it is joined to.
fn arrange(cells: &mut [Cell]) {
    let mut layers = vec![Vec::new(); cells.iter().map(|cell| cell.layer + 1).max().unwrap_or(0)];
    cells.iter().enumerate().for_each(|(index, cell)| layers[cell.layer].push(index));
    for index in layers.iter().rev().flatten() {
        let below = cells[*index].joined[1].iter().map(|other| cells[*other].depth);
        cells[*index].depth = 1 + below.max().unwrap_or(0);
    }
    // The first sweep and the last go down.
    for sweep in 0..=SWEEPS {
        for layer in &mut layers {
            let wish = |index: &usize| {
                let Cell { x, joined, .. } = &cells[*index];
                let joined = &joined[sweep % 2];
                let sum: f32 = joined.iter().map(|other| cells[*other].x).sum();
                (*index, if joined.is_empty() { *x } else { sum / joined.len() as f32 })
            };
            let mut wishes: Vec<(usize, f32)> = layer.iter().map(wish).collect();
            wishes.sort_by(|one, other| one.1.total_cmp(&other.1));
            *layer = wishes.iter().map(|(index, _)| *index).collect();
            spread(cells, &wishes);
        }
        layers.reverse();
    }
}

/// Puts the cells of one layer as near to their wishes as they can be without touching.
fn spread(cells: &mut [Cell], wishes: &[(usize, f32)]) {
    // Cells that would overlap move as one group.
    let mut groups: Vec<Group> = Vec::new();
    let (mut offsets, mut used) = (Vec::new(), 0.0);
    for (index, wish) in wishes {
        let offset = used + cells[*index].width / 2.0;
        used += cells[*index].width + GAP.0;
        offsets.push(offset);
        // A dead end gives way, so that the main line of the story stays straight.
        let weight = (cells[*index].depth as f32).powi(2);
        let mut group = Group { size: 1, weight, shift: wish - offset };
        while let Some(earlier) = groups.pop_if(|earlier| earlier.shift > group.shift) {
            let weight = group.weight + earlier.weight;
            let shift = (group.shift * group.weight + earlier.shift * earlier.weight) / weight;
            group = Group { size: group.size + earlier.size, weight, shift };
        }
        groups.push(group);
    }
    let shifts = groups.into_iter().flat_map(|group| std::iter::repeat_n(group.shift, group.size));
    for (((index, _), offset), shift) in wishes.iter().zip(offsets).zip(shifts) {
        cells[*index].x = offset + shift;
    }
}

/// The top and the bottom of a layer.
fn edges(layer: usize) -> [f32; 2] {
    let top = MARGIN + (layer / 2) as f32 * (NODE.1 + LABEL.1 + 2.0 * GAP.1);
    let (top, height) =
        if layer.is_multiple_of(2) { (top, NODE.1) } else { (top + NODE.1 + GAP.1, LABEL.1) };
    [top, top + height]
}

fn centre(cell: &Cell) -> Point {
    let [top, bottom] = edges(cell.layer);
    (cell.x, (top + bottom) / 2.0)
}

fn route(cells: &[Cell], chain: &[usize]) -> Route {
    let [tail, label, head] = [0, 1, chain.len() - 1].map(|at| &cells[chain[at]]);
    if chain[0] == chain[chain.len() - 1] {
        let (x, y) = port(cells, tail, chain[1]);
        let (turn, below) = centre(label);
        let points = vec![(x - 8.0, y), (turn - 8.0, below), (turn + 8.0, below), (x + 8.0, y)];
        return Route { points, label: centre(label) };
    }
    let is_down = tail.layer < head.layer;
    let mut points = vec![port(cells, tail, chain[1])];
    for cell in chain[1..chain.len() - 1].iter().map(|index| &cells[*index]) {
        let [top, bottom] = edges(cell.layer);
        points.extend(if is_down { [top, bottom] } else { [bottom, top] }.map(|y| (cell.x, y)));
    }
    points.push(port(cells, head, chain[chain.len() - 2]));
    Route { points, label: centre(label) }
}

/// Where the arrow through the cell `other` meets `node`. Those on one side share it evenly.
fn port(cells: &[Cell], node: &Cell, other: usize) -> Point {
    let side = usize::from(cells[other].layer > node.layer);
    let joined = &node.joined[side];
    let before = joined.iter().filter(|index| cells[**index].x < cells[other].x).count();
    let share = (before as f32 + 0.5) / joined.len() as f32 - 0.5;
    (node.x + share * NODE.0 * 0.6, edges(node.layer)[side])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chain_is_one_straight_column() {
        let Layout { nodes, size, .. } = lay_out(3, &[(0, 1, 50.0), (1, 2, 50.0)]).unwrap();
        assert_eq!(nodes, [(84.0, 44.0), (84.0, 204.0), (84.0, 364.0)]);
        assert_eq!(size, (168.0, 408.0));
    }

    #[test]
    fn nothing_overlaps_and_each_arrow_joins_its_nodes_even_in_circles() {
        let arrows = [(0, 1), (0, 2), (0, 2), (1, 3), (2, 3), (3, 0), (3, 3), (0, 3), (4, 1)];
        let Layout { nodes, routes, size } =
            lay_out(6, &arrows.map(|(from, to)| (from, to, LABEL.0))).unwrap();
        let labels = routes.iter().map(|route| (route.label, LABEL));
        let boxes: Vec<_> = nodes.iter().map(|node| (*node, NODE)).chain(labels).collect();
        for (index, ((x, y), (width, height))) in boxes.iter().enumerate() {
            assert!(*x >= width / 2.0 && x + width / 2.0 <= size.0 && y + height / 2.0 <= size.1);
            for (other, _) in &boxes[..index] {
                assert!(other.1 != *y || (other.0 - x).abs() >= *width, "{other:?}");
            }
        }
        for ((from, to), Route { points, .. }) in arrows.iter().zip(&routes) {
            for (end, node) in [(points[0], nodes[*from]), (points[points.len() - 1], nodes[*to])] {
                assert!((end.0 - node.0).abs() < NODE.0 / 2.0);
                assert_eq!((end.1 - node.1).abs(), NODE.1 / 2.0);
            }
        }
    }

    #[test]
    fn a_graph_of_too_many_long_arrows_is_refused() {
        let arrows: Vec<_> =
            (1..500).flat_map(|node| [(node - 1, node, 50.0), (0, node, 50.0)]).collect();
        assert_eq!(lay_out(500, &arrows), None);
    }
}
