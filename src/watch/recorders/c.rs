//! C and C++. Templates tell the types of C++. Those of C are read from its declarations.

use itertools::{Itertools, chain};

use super::{Plan, Recorder, at_end};
use crate::source::{Edit, Node, Role, Syntax};
use crate::watch::outline::Outline;
use crate::watch::variables::THIS;

pub struct C<'a> {
    outline: &'a Outline<'a>,
    is_cpp: bool,
    /// Every `struct` or `class` that has fields and is not inside a function.
    structs: Vec<Node<'a>>,
}

/// What a declaration adds to its type.
#[derive(Clone, Copy, Default)]
struct Shape {
    dimensions: usize,
    pointers: usize,
}

impl<'a> C<'a> {
    pub fn new(outline: &'a Outline<'a>) -> Self {
        let is_cpp = outline.code.syntax == Syntax::Cpp;
        let structs = outline.code.nodes().filter(|node| {
            ["struct_specifier", "class_specifier"].contains(&node.kind())
                && fields(*node).next().is_some()
                && (is_cpp || !node.is_within(Role::Function))
        });
        Self { outline, is_cpp, structs: structs.collect() }
    }

    /// The arguments of `baem_value` for a variable or a field that this expression reads.
    fn described(&self, name: Node, expression: &str) -> Option<String> {
        let (declaration, mut shape) = declaration_of(name)?;
        let writer = match self.is_cpp {
            true => {
                shape.pointers = 0;
                format!("baem::writer({expression}{})", "[0]".repeat(shape.dimensions))
            }
            false => self.writer(declaration.field("type")?, &mut shape)?,
        };
        let Shape { dimensions, pointers } = shape;
        let item = |depth: usize| format!("{expression}{}", "[0]".repeat(depth));
        let [rows, columns] = [0, 1].map(|depth| match depth < dimensions {
            true => format!("sizeof({})/sizeof({})", item(depth), item(depth + 1)),
            false => "0".into(),
        });
        // An array that is a parameter has no known size.
        let is_known =
            dimensions == 0 || (dimensions <= 2 && declaration.kind() != "parameter_declaration");
        let (item, stars) = (item(dimensions), "*".repeat(pointers));
        is_known.then(|| {
            format!(
                "(const void*)&{item},sizeof({stars}{item}),{writer},{pointers},{rows},{columns}"
            )
        })
    }

    /// The function that writes a type of C.
    fn writer(&self, declared: Node, shape: &mut Shape) -> Option<String> {
        let mut kind = declared;
        if kind.kind() == "type_identifier" {
            let mut names = kind.code.nodes().filter(|other| other.text() == kind.text());
            let (definition, more) = names.find_map(|name| {
                declaration_of(name).filter(|(outer, _)| outer.kind() == "type_definition")
            })?;
            shape.pointers += more.pointers;
            kind = definition.field("type").filter(|_| more.dimensions == 0)?;
        }
        match (kind.kind(), kind.text()) {
            (_, "void" | "float" | "double") => None,
            (_, "char") => Some("baem_letter".into()),
            ("primitive_type" | "sized_type_specifier" | "enum_specifier", _) => {
                Some("baem_integer".into())
            }
            _ => {
                let is_it = |own: &Node| {
                    *own == kind || tag(*own).is_some_and(|name| Some(name) == tag(kind))
                };
                let number =
                    self.structs.iter().position(|own| is_it(own) && type_name(*own).is_some())?;
                Some(format!("baem_struct{number}"))
            }
        }
    }

    /// Statements that write each field, and the brackets around them.
    fn write_fields(&self, owner: Node, write: impl Fn(Node, &str) -> Option<String>) -> String {
        let mut calls = Vec::new();
        for name in fields(owner) {
            let label = format!("\"{}{}:\"", if calls.is_empty() { "" } else { "," }, name.text());
            calls.extend(write(name, &label));
        }
        format!("baem_put(\"{{\");{}baem_put(\"}}\");", calls.concat())
    }

    fn struct_writers(&self) -> (String, Edit) {
        let mut declarations = String::new();
        let mut edit = Edit::default();
        for (number, &owner) in self.structs.iter().enumerate() {
            if self.is_cpp {
                let calls = self.write_fields(owner, |name, label| {
                    Some(format!("baem::field({label},{});", name.text()))
                });
                let end = owner.field("body").unwrap_or(owner).range().end - 1;
                edit = edit.and(Edit::of_range(
                    end..end,
                    format!("\npublic: void baem_fields() const {{{calls}}}"),
                ));
            } else if let Some(name) = type_name(owner) {
                let calls = self.write_fields(owner, |field, label| {
                    let arguments =
                        self.described(field, &format!("(({name}*)baem_own)->{}", field.text()))?;
                    Some(format!("baem_field({label},{arguments});"))
                });
                let header = format!(
                    "BAEM_API void baem_struct{number}(const void *baem_own, size_t baem_size)"
                );
                declarations += &format!("{header};\n");
                edit = edit.and(at_end(self.outline, format!("{header} {{{calls}}}")));
            }
        }
        (declarations, edit)
    }
}

impl Recorder for C<'_> {
    fn call(&self, kind: char, step: usize, variables: &[usize]) -> String {
        let see = |&number: &usize| {
            let variable = &self.outline.variables.0[number];
            let has_dimensions =
                || declaration_of(variable.node).is_some_and(|(_, shape)| shape.dimensions > 0);
            match variable.name {
                THIS => Some(format!("baem::see({number},*this);")),
                // A template cannot take an array whose size is a variable.
                name if self.is_cpp && !has_dimensions() => {
                    Some(format!("baem::see({number},{name});"))
                }
                name => {
                    Some(format!("baem_see({number},{});", self.described(variable.node, name)?))
                }
            }
        };
        format!(
            "baem_begin(\"{kind}{step}\");{}baem_end();",
            variables.iter().filter_map(see).join("")
        )
    }

    fn additions(&self, &Plan { side, length, steps, stops, .. }: &Plan) -> Edit {
        let code = self.outline.code;
        let count = self.outline.variables.0.len() + 1;
        let limits = [
            ("SIDE", side),
            ("LENGTH", length),
            ("STEPS", steps),
            ("STOPS", stops.into()),
            ("VARIABLES", count),
        ];
        let limits = limits.map(|(name, value)| format!("#define BAEM_{name} {value}\n")).concat();
        let (declarations, writers) = self.struct_writers();
        let recorder =
            Edit::of_range(0..0, format!("{limits}{}{declarations}", include_str!("recorder.h")));
        let uses_cout = self.is_cpp && code.with_role(Role::Name).any(|name| name.text() == "cout");
        let flush = format!(
            "static void baem_flush(void) {{{}}}",
            if uses_cout { "std::cout.flush();" } else { "" }
        );
        let noted = code.nodes().filter_map(|node| match (node.kind(), node.text()) {
            ("new", _) if !node.parent()?.text().contains("new (") => {
                Some(Edit::replace(node, "new (baem::Noted{}) "))
            }
            ("identifier", name @ ("malloc" | "calloc")) if node.is_field("function") => {
                Some(Edit::replace(node, format!("baem_{name}")))
            }
            _ => None,
        });
        chain!([recorder, writers, at_end(self.outline, flush)], noted).collect()
    }
}

/// The declaration of this name, if it is the name of one.
fn declaration_of(name: Node<'_>) -> Option<(Node<'_>, Shape)> {
    let mut shape = Shape::default();
    let mut declarator = name;
    while let Some(outer) =
        declarator.parent().filter(|outer| outer.kind().ends_with("_declarator"))
    {
        shape.dimensions += usize::from(outer.kind() == "array_declarator");
        shape.pointers += usize::from(outer.kind() == "pointer_declarator");
        // A pointer to an array or to a function.
        declarator = Some(outer).filter(|outer| outer.kind() != "parenthesized_declarator")?;
    }
    Some((declarator.parent().filter(|_| declarator.is_field("declarator"))?, shape))
}

fn fields(owner: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let body = owner.field("body");
    body.into_iter().flat_map(|body| body.descendants()).filter(move |name| {
        let is_own = |(declaration, _): (Node, Shape)| {
            declaration.kind() == "field_declaration"
                && declaration.parent() == body
                && !declaration.text().starts_with("static")
        };
        name.kind() == "field_identifier"
            && name.parent().is_some_and(|parent| parent.kind() != "function_declarator")
            && declaration_of(*name).is_some_and(is_own)
    })
}

fn tag(owner: Node<'_>) -> Option<&str> {
    Some(owner.field("name")?.text())
}

fn type_name(owner: Node) -> Option<String> {
    let defined = owner
        .parent()
        .filter(|parent| parent.kind() == "type_definition")
        .and_then(|parent| parent.field("declarator"));
    let defined =
        defined.filter(|name| name.kind() == "type_identifier").map(|name| name.text().to_owned());
    tag(owner).map(|tag| format!("struct {tag}")).or(defined)
}
