//! Draws a function's interference graph, as it was before coalescing, for Graphviz.

use super::{Effects, Verdict, allocate, build_graph, registers};
use crate::backend::InstructionSet;
use crate::backend::allocate::interference::Graph;
use crate::backend::code::Function;
use crate::backend::registers::{REAL_REGISTERS, Register, RegisterFile};
use crate::ir;

/// A graph for each function.
pub fn pictures(program: &ir::Program, mut machine: impl InstructionSet) -> String {
    let draw = |source: &ir::Function| {
        let name = &program.symbols[source.symbol.index()].name;
        picture(name, source, &machine.select(source), machine.registers())
    };
    program.functions.iter().map(draw).collect()
}

/// A solid line is an interference and a dashed one is a copy. A spilled node is a grey box.
fn picture(
    name: &str,
    source: &ir::Function,
    function: &Function<impl Effects>,
    file: &RegisterFile,
) -> String {
    let mut lines = vec![format!("label=\"{name}\"; layout=neato; overlap=false; splines=true")];
    lines.push("node [style=filled, fontname=monospace]".to_owned());
    match build_graph(function, file) {
        Some(graph) => {
            let verdicts = allocate(function, file);
            let used = registers(function)
                .filter(|&register| register.is_virtual() && graph.node(register).cost > 0.0);
            lines.extend(
                used.map(|register| node(register, verdicts[register.index()], source, function)),
            );
            lines.extend(edges(&graph));
        }
        None => lines.push("\"too large to allocate\"".to_owned()),
    }
    format!("graph \"{name}\" {{\n  {};\n}}\n", lines.join(";\n  "))
}

fn node<Instruction: Effects>(
    register: Register,
    verdict: Verdict,
    source: &ir::Function,
    function: &Function<Instruction>,
) -> String {
    // It has the name that `--emit ir` gives it. Selection's own temporaries are numbered on.
    let number = register.index() - REAL_REGISTERS;
    let name = match source.registers.get(number).map_or("", |info| info.name) {
        "" => format!("%{number}"),
        name => format!("%{name}.{number}"),
    };
    let (home, look) = match verdict {
        Verdict::Spilled(_) => ("spilled", "shape=box, fillcolor=lightgrey".to_owned()),
        Verdict::Real(real) => {
            let hue = (real.0 * 7 % 16) as f32 / 16.0;
            let home = Instruction::register_name(real, function.widths[register.index()]);
            (home, format!("fillcolor=\"{hue:.3} 0.35 1\""))
        }
    };
    format!("r{} [label=\"{name}\\n{home}\", {look}]", register.0)
}

fn edges(graph: &Graph) -> Vec<String> {
    let solid = graph.edges.iter().map(|(first, second)| format!("r{first} -- r{second}"));
    let copies = graph.copies.iter().filter(|copy| copy.from != copy.to);
    let copies = copies.filter(|copy| copy.from.is_virtual() && copy.to.is_virtual());
    let dashed = copies.map(|copy| format!("r{} -- r{} [style=dashed]", copy.from.0, copy.to.0));
    let mut lines: Vec<_> = solid.chain(dashed).collect();
    lines.sort();
    lines.dedup();
    lines
}
