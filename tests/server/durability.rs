use std::{
    fs::{self, Permissions},
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::CommandExt,
    },
    process::Command,
    sync::mpsc,
    thread,
    time::Duration,
};

use crate::support::*;

const SAVERS: u64 = 4;
/// More than a saver can get through, so that no two send the same puzzle.
const SEEDS_EACH: u64 = 1 << 20;
/// The id of a user who owns nothing.
const NOBODY: u32 = 65534;

/// Saves from several connections until the server goes, and reports each that is acknowledged.
fn keep_saving(server: &Server, round: u64) -> mpsc::Receiver<(i64, u64)> {
    let (report, acknowledged) = mpsc::channel();
    for saver in 0..SAVERS {
        let (report, mut client) = (report.clone(), server.connect());
        thread::spawn(move || {
            for seed in (round * SAVERS + saver) * SEEDS_EACH.. {
                let Ok(reply) = client.save(seed, "") else { return };
                _ = report.send((reply.json()["id"].as_i64().unwrap(), seed));
            }
        });
    }
    acknowledged
}

fn assert_holds(home: &Home, saved: &[(i64, u64)]) {
    let mut server = home.serve(&[]);
    let mut connection = server.connect();
    for (id, seed) in saved {
        let reply = connection.get(&format!("/api/get_puzzle?id={id}")).unwrap();
        assert_eq!(reply.json()["clues"], clues(*seed).to_string());
    }
    server.terminate();
    assert!(server.child.wait().unwrap().success());
    assert_eq!(Sql::open(&home.db()).run("PRAGMA integrity_check"), ["ok"]);
}

#[test]
fn every_acknowledged_save_survives_fifty_kills() {
    let (home, mut saved) = (Home::new(), Vec::new());
    for round in 0..50 {
        let server = home.serve(&NO_LIMIT);
        let acknowledged = keep_saving(&server, round);
        saved.extend(acknowledged.iter().take(1 + round as usize * 7 % 23));
        drop(server);
        saved.extend(acknowledged);
    }
    assert!(saved.len() > 500);
    assert_holds(&home, &saved);
}

#[test]
fn a_backup_made_during_saves_restores() {
    let (home, restored) = (Home::new(), Home::new());
    let server = home.serve(&NO_LIMIT);
    let acknowledged = keep_saving(&server, 0);
    let saved: Vec<_> = acknowledged.iter().take(50).collect();
    let backup = || home.run(&["backup", restored.db().to_str().unwrap()]);
    assert!(backup().status.success());
    assert!(String::from_utf8_lossy(&backup().stderr).contains("exists already"));
    drop(server);
    assert_holds(&restored, &saved);
}

#[test]
fn sigterm_finishes_a_request_under_way() {
    let home = Home::new();
    let mut server = home.serve(&[]);
    let (mut client, request) = (server.connect(), save_request(1, "Expect: 100-continue\r\n"));
    let (head, body) = request.split_at(request.find("clues=").unwrap());
    client.send(head).unwrap();
    assert_eq!(client.reply().unwrap().status, 100);
    server.terminate();
    while Client::new(&server.address).is_ok() {
        thread::yield_now();
    }
    client.send(body).unwrap();
    let id = client.reply().unwrap().json()["id"].as_i64().unwrap();
    assert!(server.child.wait().unwrap().success());
    assert_holds(&home, &[(id, 1)]);
}

#[test]
fn the_operator_removes_a_puzzle_while_the_site_runs() {
    let home = Home::new();
    let server = home.serve(&[]);
    let id = server.save(1).json()["id"].to_string();
    let status = || server.get(&format!("/api/get_puzzle?id={id}")).status;
    assert_eq!((status(), home.run(&["remove", &id]).status.code(), status()), (200, Some(0), 404));
    assert_eq!(home.run(&["remove", &id]).status.code(), Some(2));
}

#[track_caller]
fn assert_refuses_but_serves(server: &Server, refusal: &Reply, cause: &str) {
    assert!(refusal.status == 503 && refusal.text().contains(cause), "{}", refusal.text());
    assert_eq!(
        ["/", "/puzzles?kind=any", "/api/random_puzzle"].map(|path| server.get(path).status),
        [200; 3]
    );
}

#[test]
fn saves_imports_and_removals_wait_their_turn() {
    /// Longer than SQLite and sqlx wait unless they are told to.
    const LONG_COMMIT: Duration = Duration::from_secs(6);
    let home = Home::new();
    let server = home.serve(&[]);
    let mut other = Sql::open(&home.db());
    other.run("BEGIN IMMEDIATE");
    thread::scope(|scope| {
        let save = scope.spawn(|| server.save(1).status);
        let import = scope.spawn(|| home.run(&["import", &clues(2).to_string()]).status.code());
        let remove = scope.spawn(|| home.run(&["remove", "1"]).status.code());
        thread::sleep(LONG_COMMIT);
        assert_eq!(server.get("/api/random_puzzle").status, 200);
        other.close();
        assert_eq!(save.join().unwrap(), 200);
        assert_eq!([import, remove].map(|command| command.join().unwrap()), [Some(0); 2]);
    });
    assert_eq!(server.get("/api/list_puzzles").json()["total"], 1008);
}

#[test]
fn a_backup_leaves_nothing_but_its_copy() {
    let (home, backups) = (Home::new(), Home::new());
    home.run(&["import", &clues(1).to_string()]);
    assert!(home.run(&["backup", backups.db().to_str().unwrap()]).status.success());
    assert_eq!(fs::read_dir(backups.0.path()).unwrap().count(), 1);
}

#[test]
fn a_read_only_database_of_any_version_is_served() {
    let (current, first) = (Home::new(), Home::new());
    current.run(&["import", &clues(1).to_string()]);
    fs::write(first.db(), include_bytes!("fixtures/library-1.db")).unwrap();
    [current, first].iter().for_each(assert_served_read_only);
}

fn assert_served_read_only(home: &Home) {
    let tools = Home::new();
    let binary = tools.0.path().join("ninefold");
    assert!(Command::new("cp").arg(BINARY).arg(&binary).status().unwrap().success());
    let set_mode = |path: &std::path::Path, mode| {
        fs::set_permissions(path, Permissions::from_mode(mode)).unwrap()
    };
    set_mode(&home.db(), 0o444);
    set_mode(home.0.path(), 0o555);
    set_mode(tools.0.path(), 0o755);
    let mut command = Command::new(binary);
    // Root may write anything.
    if fs::metadata(home.db()).unwrap().uid() == 0 {
        command.uid(NOBODY);
    }
    let server = home.serve_by(command, &[]);
    assert_refuses_but_serves(&server, &server.save(2), "read-only");
    set_mode(home.0.path(), 0o755);
}

#[test]
fn a_full_disk_refuses_saves_and_loses_none() {
    let home = Home::new();
    home.run(&["import", &clues(0).to_string()]);
    let mut limited = Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 1000; exec \"$0\" \"$@\"", BINARY]);
    let (server, mut saved) = (home.serve_by(limited, &NO_LIMIT), Vec::new());
    let refusal = (1..1000).find_map(|seed| match server.save(seed) {
        reply if reply.status == 200 => {
            saved.push((reply.json()["id"].as_i64().unwrap(), seed));
            None
        }
        refusal => Some(refusal),
    });
    assert_refuses_but_serves(&server, &refusal.unwrap(), "full");
    drop(server);
    assert_holds(&home, &saved);
}
