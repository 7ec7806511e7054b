//! The paths that a file names. They are read from its tokens, so those inside macros count too.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

type Path = Vec<String>;

/// Each path in the source of `module`. One that starts with `self` or `super` is given from `crate`.
pub fn in_source(source: &str, module: &[String]) -> Vec<Path> {
    in_tokens(source.parse().unwrap(), module, &[])
}

/// `prefix` is what stands before these tokens, if they are a group such as `a::{b, c}`.
fn in_tokens(tokens: TokenStream, module: &[String], prefix: &[String]) -> Vec<Path> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut found = Vec::new();
    let mut path = prefix.to_vec();
    for (at, token) in tokens.iter().enumerate() {
        let (before, after) = (&tokens[..at], &tokens[at + 1..]);
        match token {
            TokenTree::Punct(mark) if mark.as_char() == ':' => continue,
            TokenTree::Group(group) => {
                let (mut module, is_braced) =
                    (module.to_vec(), group.delimiter() == Delimiter::Brace);
                if let [.., TokenTree::Ident(keyword), TokenTree::Ident(name)] = before
                    && keyword == "mod"
                {
                    module.push(name.to_string());
                }
                found.extend(in_tokens(
                    group.stream(),
                    &module,
                    if is_braced { &path } else { &[] },
                ));
            }
            _ if matches!(token, TokenTree::Ident(_)) || is_mark(token, '*') => {
                path.push(token.to_string());
                let goes_on =
                    matches!(after, [one, two, ..] if is_mark(one, ':') && is_mark(two, ':'));
                // In `use ::a`, the keyword is no part of the path.
                if goes_on && path != ["use"] {
                    continue;
                }
                found.push(absolute(&path, module));
            }
            _ => {}
        }
        path = prefix.to_vec();
    }
    found
}

fn is_mark(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(mark) if mark.as_char() == character)
}

fn absolute(path: &[String], module: &[String]) -> Path {
    let is_relative = path[0] == "self" || path[0] == "super";
    let mut whole = if is_relative { [&["crate".to_owned()], module].concat() } else { Vec::new() };
    for segment in path {
        match segment.as_str() {
            "self" => {}
            "super" => _ = whole.pop(),
            _ => whole.push(segment.clone()),
        }
    }
    whole
}
