//! Encodings, tags and methods, as RFC 9110 has them.

use crate::support::*;

const PAGE: &str = "/about";

/// The address of a file in the bundle, found beside the style sheet that a page links to.
fn asset(server: &Server, name: &str) -> String {
    let page = server.get(PAGE).text();
    page.split('"').find(|part| part.ends_with(&format!("/{name}"))).unwrap().into()
}

/// Its headers in order of name, without those that tell of one transfer and not of the content.
fn headers(reply: &Reply) -> Vec<&str> {
    let is_lasting =
        |line: &&str| !line.starts_with("date:") && !line.starts_with("transfer-encoding:");
    let mut lines: Vec<&str> = reply.head.lines().skip(1).filter(is_lasting).collect();
    lines.sort_unstable();
    lines
}

#[test]
fn an_encoding_is_sent_only_if_it_is_accepted() {
    let home = Home::new();
    let server = home.serve(&[]);
    let style = asset(&server, "ninefold.css");
    // What is accepted, and then what a page and a file come in. `None` is a 406.
    let cases = [
        ("", Some("identity"), Some("identity")),
        ("gzip, deflate, br, zstd", Some("gzip"), Some("br")),
        ("br;Q=0", Some("identity"), Some("identity")),
        ("gzip;Q=0", Some("identity"), Some("identity")),
        ("GZIP", Some("gzip"), Some("gzip")),
        ("br;q=0.5, gzip;q=0.8", Some("gzip"), Some("gzip")),
        ("br;q=0.5, gzip;q=0.5, identity", Some("identity"), Some("identity")),
        ("*", Some("gzip"), Some("br")),
        ("br;q=0, *", Some("gzip"), Some("gzip")),
        ("identity;q=0, br", None, Some("br")),
        ("identity;q=0", None, None),
        ("*;q=0", None, None),
    ];
    for (accepted, page, file) in cases {
        // Only a release build compresses its files.
        let file = match file {
            Some(_) if cfg!(debug_assertions) => {
                (!accepted.contains("identity;q=0")).then_some("identity")
            }
            file => file,
        };
        for (path, expected) in [(PAGE, page), (&style, file)] {
            let reply = server.ask("GET", path, &[&format!("Accept-Encoding: {accepted}")], "");
            assert_eq!(
                reply.status,
                if expected.is_some() { 200 } else { 406 },
                "{path}: {accepted}"
            );
            assert_eq!(
                reply.header("content-encoding"),
                expected.filter(|&name| name != "identity"),
                "{path}: {accepted}"
            );
            assert_eq!(reply.header("vary"), Some("accept-encoding"), "{path}: {accepted}");
        }
    }
}

#[test]
fn a_known_tag_gets_every_header_and_no_body() {
    let home = Home::new();
    let server = home.serve(&[]);
    for path in [PAGE, &asset(&server, "ninefold.css")] {
        for encoding in ["Accept-Encoding: gzip", "Accept-Encoding: identity"] {
            let whole = server.ask("GET", path, &[encoding], "");
            let tag = whole.header("etag").unwrap();
            let strong = tag.strip_prefix("W/").unwrap();
            let (list, lines) =
                (format!("\"a,b\", {tag}, W/\"c\""), format!("\"a\"\r\nIf-None-Match: {tag}"));
            let cases = [
                (tag, 304),
                (strong, 304),
                (&list, 304),
                (&lines, 304),
                ("*", 304),
                ("\"a\", W/\"b\"", 200),
                (strong.trim_matches('"'), 200),
            ];
            for (known, status) in cases {
                for method in ["GET", "HEAD"] {
                    let reply = server.ask(
                        method,
                        path,
                        &[encoding, &format!("If-None-Match: {known}")],
                        "",
                    );
                    assert_eq!(reply.status, status, "{method} {path}: {known}");
                    assert_eq!(headers(&reply), headers(&whole), "{method} {path}: {known}");
                    assert_eq!(reply.body.is_empty(), status == 304 || method == "HEAD");
                }
            }
        }
    }
}

#[test]
fn a_tag_hides_neither_a_change_nor_a_failure() {
    let home = Home::new();
    let server = home.serve(&[]);
    let known = format!("If-None-Match: {}", server.get("/puzzles").header("etag").unwrap());
    server.save(1);
    assert_eq!(server.ask("GET", "/puzzles", &[&known], "").status, 200);
    for (method, path, status) in
        [("GET", "/nowhere", 404), ("GET", "/assets/old/a.js", 404), ("POST", PAGE, 405)]
    {
        let reply = server.ask(method, path, &["If-None-Match: *"], "");
        assert_eq!((reply.status, reply.header("etag")), (status, None), "{method} {path}");
    }
}

#[test]
fn head_is_get_without_the_body() {
    let home = Home::new();
    let server = home.serve(&[]);
    let style = asset(&server, "ninefold.css");
    for path in
        [PAGE, "/nowhere", &style, "/healthz", "/api/get_puzzle?id=1", "/api/get_puzzle?id=0"]
    {
        let [get, head] = ["GET", "HEAD"].map(|method| server.ask(method, path, &[], ""));
        assert_eq!((head.status, headers(&head)), (get.status, headers(&get)), "{path}");
        assert!(head.body.is_empty() && !get.body.is_empty(), "{path}");
    }
}

#[test]
fn a_wrong_method_is_told_the_right_ones() {
    let home = Home::new();
    let server = home.serve(&[]);
    let style = asset(&server, "ninefold.css");
    let read = ["/", PAGE, "/puzzles/1", &style, "/offline.js", "/healthz", "/api/list_puzzles"];
    let written = ["/api/save_puzzle", "/api/rename_puzzle", "/api/delete_puzzle"];
    for (paths, allowed) in [(&read[..], &["GET", "HEAD"][..]), (&written, &["POST"])] {
        let methods = ["GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS"];
        for method in methods.into_iter().filter(|method| !allowed.contains(method)) {
            for path in paths {
                let reply = server.ask(method, path, &[], "");
                assert_eq!(reply.status, 405, "{method} {path}");
                let told: Vec<&str> =
                    reply.header("allow").unwrap().split(',').map(str::trim).collect();
                assert_eq!(told, allowed, "{method} {path}");
            }
        }
    }
    assert_eq!(server.get("/api/save_puzzle").json()["kind"], "wrong_method");
}

#[test]
fn each_file_has_its_type() {
    let home = Home::new();
    let server = home.serve(&[]);
    let types = [
        ("ninefold.css", "text/css"),
        ("boot.js", "text/javascript"),
        ("icon.svg", "image/svg+xml"),
        ("icon-192.png", "image/png"),
        ("app.webmanifest", "application/manifest+json"),
    ];
    for (name, expected) in types {
        assert_eq!(server.get(&asset(&server, name)).header("content-type"), Some(expected));
    }
}

/// The shell finds a page's chunk by name, and a wrong name would only make the page start later.
#[test]
fn each_page_preloads_its_chunk() {
    let home = Home::new();
    let server = home.serve(&[]);
    let chunks = [
        ("/play", "play_page"),
        ("/compare", "compare_page"),
        ("/puzzles", "library_page"),
        ("/batch", "collector_page"),
        ("/print", "collector_page"),
    ];
    for (path, chunk) in chunks {
        let file = format!("/split_{chunk}.wasm");
        assert!(server.get(path).text().contains(&file), "{path} should preload {file}");
    }
}
