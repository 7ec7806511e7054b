use std::io::Read;

use serde_json::Value;

use crate::support::*;

#[test]
fn a_proxy_names_the_client_only_when_it_is_trusted() {
    for (flags, expected) in [(&[][..], [200, 429, 429]), (&["--trust-proxy"], [200, 200, 429])] {
        let home = Home::new();
        let server = home.serve(&[flags, &["--saves-per-minute", "1"]].concat());
        let statuses = ["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1"].map(|chain| {
            server.connect().save(1, &format!("X-Forwarded-For: {chain}\r\n")).unwrap().status
        });
        assert_eq!(statuses, expected);
    }
}

#[test]
fn slow_and_idle_connections_are_closed() {
    let home = Home::new();
    let server = home.serve(&[]);
    let request = save_request(1, "");
    let starts = [
        "",
        &request[..20],
        &request[..request.len() - 5],
        "GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n",
    ];
    let clients = starts.map(|start| {
        let mut client = server.connect();
        client.send(start).unwrap();
        client
    });
    let statuses = clients.map(|Client(mut stream)| {
        let mut all = String::new();
        stream.get_ref().set_read_timeout(Some(std::time::Duration::from_secs(120))).unwrap();
        stream.read_to_string(&mut all).unwrap();
        all.split(' ').nth(1).map(String::from)
    });
    assert_eq!(statuses[2..], [Some("408".into()), Some("200".into())]);
}

#[test]
fn every_reply_has_the_security_headers() {
    let home = Home::new();
    let server = home.serve(&[]);
    let paths = [
        ("/", 200),
        ("/healthz", 200),
        ("/nowhere", 404),
        ("/puzzles/999999", 404),
        ("/techniques/luck", 404),
        ("/api/nothing", 404),
    ];
    for (path, status) in paths {
        let reply = server.get(path);
        assert_eq!(reply.status, status);
        for header in [
            "content-security-policy: default-src 'none'",
            "nosniff",
            "x-frame-options",
            "referrer-policy",
        ] {
            assert!(reply.head.contains(header), "{path}: {header}");
        }
        assert!(
            status == 200 || path.starts_with("/api") || reply.text().contains("the solver</a>")
        );
    }
}

#[test]
fn logs_are_json_with_no_puzzle_and_no_key() {
    let home = Home::new();
    let server = home.serve(&[]);
    let (key, clues) = ("5eed".repeat(8), clues(1).to_string());
    server.connect().save(1, &format!("Cookie: ninefold_key={key}\r\n")).unwrap();
    for path in ["/", "/api/", "/puzzles/", "/api/get_puzzle?id="] {
        server.get(&format!("{path}{clues}"));
    }
    let log = server.log();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.len() == 6 && lines[1]["route"] == "/api/save_puzzle", "{log}");
    assert!(![&key, &clues, "Saved"].iter().any(|secret| log.contains(secret)), "{log}");
}

#[test]
fn idle_connections_give_way_when_files_run_out() {
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", "ulimit -n 128; exec \"$0\" \"$@\"", BINARY]);
    let home = Home::new();
    let server = home.serve_by(limited, &[]);
    let mut idle: Vec<Client> = (0..200).map(|_| server.connect()).collect();
    assert_eq!(server.save(1).status, 200);
    // Had the newcomer waited for them to time out, the latest would have gone with the rest.
    assert_eq!(idle[199].get("/healthz").unwrap().status, 200);
    assert!(idle[0].get("/healthz").is_err());
    assert!(!server.log().contains("can't be accepted"));
}

#[test]
fn a_visit_renews_the_owners_cookie_and_gives_no_one_else_one() {
    let home = Home::new();
    let server = home.serve(&[]);
    let given = server.save(1).header("set-cookie").unwrap().to_owned();
    let sent = format!("Cookie: {}", given.split(';').next().unwrap());
    assert_eq!(server.ask("GET", "/play", &[&sent], "").header("set-cookie"), Some(&*given));
    assert_eq!(server.get("/play").header("set-cookie"), None);
}

#[test]
fn only_the_embedded_player_may_be_framed_and_it_sets_no_cookie() {
    let home = Home::new();
    let server = home.serve(&[]);
    let key = format!("Cookie: ninefold_key={}", "0".repeat(32));
    for path in [
        "/embed",
        "/",
        "/print",
        "/puzzles/1",
        "/embed/",
        "/missing",
        "/api/get_puzzle?id=1",
        "/healthz",
    ] {
        let reply = server.ask("GET", path, &[&key], "");
        let policy = reply.header("content-security-policy").unwrap();
        let is_denied =
            [policy.contains("frame-ancestors 'none'"), reply.header("x-frame-options").is_some()];
        assert_eq!(is_denied, [path != "/embed"; 2], "{path}");
        assert!(
            path != "/embed"
                || reply.header("set-cookie").is_none() && policy.contains("form-action 'none'")
        );
    }
}
