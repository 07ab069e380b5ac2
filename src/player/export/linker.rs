//! Joins the page's ES modules into one script.
//!
//! It knows only the forms that the page is written in, as Prettier lays them out: `import { a, b } from "./file.js";`
//! at the top of a file, and `export` before a function, a class or a constant.

/// `file` gives the text at a path.
pub fn link(entry: &str, file: &dyn Fn(&str) -> String) -> String {
    let mut script = "const modules = {};\n".to_owned();
    add(entry, file, &mut Vec::new(), &mut script);
    script
}

/// Each module comes once, after those that it imports.
fn add(path: &str, file: &dyn Fn(&str) -> String, added: &mut Vec<String>, script: &mut String) {
    if added.iter().any(|other| other == path) {
        return;
    }
    added.push(path.into());
    let (text, mut body, mut exported) = (file(path), String::new(), Vec::new());
    for line in text.lines().filter(|line| !is_comment(line)) {
        // An import may run over several lines, of which the last names the file.
        let is_import = line.starts_with("import {") || line.starts_with("} from \"");
        match (line.strip_prefix("export "), line.split_once(" from \"").filter(|_| is_import)) {
            (Some(declaration), _) => {
                exported.extend(name_in(declaration));
                body += declaration;
            }
            (None, Some((names, from))) => {
                let from = beside(path, from.trim_end_matches("\";"));
                add(&from, file, added, script);
                body += &format!("{} = modules[{from:?}];", names.replacen("import {", "const {", 1));
            }
            (None, None) if is_import => body += "const {",
            (None, None) => body += line,
        }
        body.push('\n');
    }
    *script += &format!("modules[{path:?}] = (() => {{\n{body}return {{ {} }};\n}})();\n", exported.join(", "));
}

/// Comments are a fiftieth of a page. Prettier begins no line of code with a star.
fn is_comment(line: &str) -> bool {
    let line = line.trim();
    line.starts_with("//")
        || (line.starts_with("/**") || line.starts_with('*'))
            && line.split_once("*/").is_none_or(|(_, code)| code.is_empty())
}

fn name_in(declaration: &str) -> Option<&str> {
    let mut words = declaration.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    words.find(|word| !["async", "function", "class", "const"].contains(word))
}

fn beside(path: &str, relative: &str) -> String {
    let mut parts = Vec::from_iter(path.split('/'));
    parts.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => drop(parts.pop()),
            name => parts.push(name),
        }
    }
    parts.join("/")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_module_comes_once_and_before_those_that_import_it() {
        let file = |path: &str| match path {
            "a/main.js" => "import { b } from \"./b.js\";\nimport {\n  C,\n} from \"../c.js\";\nb(C);".to_owned(),
            "a/b.js" => "import { C } from \"../c.js\";\nexport async function b() {}".to_owned(),
            _ => "// One.\n/**\n * Two.\n */\n/** Three. */\nexport const C = 1;".to_owned(),
        };
        let wanted = r#"const modules = {};
            modules["c.js"] = (() => { const C = 1; return { C }; })();
            modules["a/b.js"] = (() => { const { C } = modules["c.js"]; async function b() {} return { b }; })();
            modules["a/main.js"] = (() => {
                const { b } = modules["a/b.js"]; const { C, } = modules["c.js"]; b(C); return { };
            })();"#;
        assert!(super::link("a/main.js", &file).split_whitespace().eq(wanted.split_whitespace()));
    }
}
