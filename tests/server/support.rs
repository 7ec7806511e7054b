//! A server of the test's own, and a bare HTTP client that can also misbehave.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, Read, Write},
    net::TcpStream,
    path::{Path, PathBuf},
    process::{Child, Command, Output, Stdio},
};

use ninefold::sudoku::{Cell, Grid, Random, generate};
use serde_json::Value;
use sqlx::{AssertSqlSafe, ConnectOptions, SqliteConnection, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_ninefold");
pub const NO_LIMIT: [&str; 2] = ["--saves-per-minute", "0"];

/// A folder for one database.
pub struct Home(pub TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn db(&self) -> PathBuf {
        self.0.path().join("test.db")
    }

    pub fn run(&self, args: &[&str]) -> Output {
        Command::new(BINARY).args(args).arg("--db").arg(self.db()).output().unwrap()
    }

    pub fn serve(&self, flags: &[&str]) -> Server {
        self.serve_by(Command::new(BINARY), flags)
    }

    /// `command` runs the binary with the arguments that are added to it.
    pub fn serve_by(&self, mut command: Command, flags: &[&str]) -> Server {
        let log = tempfile::NamedTempFile::new().unwrap();
        command.args(["serve", "--addr", "127.0.0.1:0", "--db"]).arg(self.db()).args(flags);
        let mut child =
            command.stdout(Stdio::piped()).stderr(File::create(&log).unwrap()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.trim().rsplit('/').next().unwrap().to_owned();
        let server = Server { child, address, log };
        assert!(!line.is_empty(), "{}", server.log());
        server
    }
}

pub struct Server {
    pub child: Child,
    pub address: String,
    log: tempfile::NamedTempFile,
}

impl Server {
    pub fn connect(&self) -> Client {
        Client::new(&self.address).unwrap()
    }

    pub fn get(&self, path: &str) -> Reply {
        self.connect().get(path).unwrap()
    }

    /// One request on a connection of its own, and all that comes back. `headers` are lines
    /// without their endings.
    pub fn ask(&self, method: &str, path: &str, headers: &[&str], body: &str) -> Reply {
        let headers: String = headers.iter().flat_map(|line| [line, "\r\n"]).collect();
        let mut client = self.connect();
        let request = format!(
            "{method} {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n{headers}\
             Content-Length: {}\r\n\r\n{body}",
            body.len()
        );
        client.send(&request).unwrap();
        let mut reply = client.reply_head().unwrap();
        client.0.read_to_end(&mut reply.body).unwrap();
        reply
    }

    pub fn save(&self, seed: u64) -> Reply {
        self.connect().save(seed, "").unwrap()
    }

    pub fn terminate(&self) {
        let kill = format!("kill -TERM {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }
}

/// With SIGKILL.
impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

pub struct Client(pub BufReader<TcpStream>);

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: Vec<u8>,
}

impl Reply {
    /// `name` is in lower case.
    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into()
    }
}

impl Client {
    pub fn new(address: &str) -> io::Result<Self> {
        let stream = TcpStream::connect(address)?;
        stream.set_nodelay(true)?;
        Ok(Self(BufReader::new(stream)))
    }

    pub fn send(&mut self, text: &str) -> io::Result<()> {
        self.0.get_mut().write_all(text.as_bytes())
    }

    pub fn get(&mut self, path: &str) -> io::Result<Reply> {
        self.send(&format!("GET {path} HTTP/1.1\r\nHost: test\r\nAccept-Encoding: br\r\n\r\n"))?;
        self.reply()
    }

    /// `headers` are whole lines.
    pub fn save(&mut self, seed: u64, headers: &str) -> io::Result<Reply> {
        self.send(&save_request(seed, headers))?;
        self.reply()
    }

    pub fn reply(&mut self) -> io::Result<Reply> {
        let mut reply = self.reply_head()?;
        let length = reply.header("content-length").map_or(0, |length| length.parse().unwrap());
        reply.body.resize(length, 0);
        self.0.read_exact(&mut reply.body)?;
        Ok(reply)
    }

    fn reply_head(&mut self) -> io::Result<Reply> {
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            if self.0.read_line(&mut head)? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
        let status = head.split(' ').nth(1).unwrap().parse().unwrap();
        Ok(Reply { status, head, body: Vec::new() })
    }
}

/// A different puzzle for each seed.
pub fn clues(seed: u64) -> Grid {
    generate::full_grid(&mut Random::new(seed)).with(Cell::FIRST, None)
}

pub fn save_request(seed: u64, headers: &str) -> String {
    let body = format!("clues={}&title=Saved+{seed}", clues(seed));
    format!(
        "POST /api/save_puzzle HTTP/1.1\r\nHost: test\r\n{headers}Content-Length: {}\r\n\r\n{body}",
        body.len()
    )
}

/// A connection of the test's own to a database.
pub struct Sql(SqliteConnection, tokio::runtime::Runtime);

impl Sql {
    pub fn open(path: &Path) -> Self {
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let options = SqliteConnectOptions::new().filename(path).create_if_missing(true);
        Self(runtime.block_on(options.connect()).unwrap(), runtime)
    }

    /// The first column of each row, which must be text.
    pub fn run(&mut self, sql: &str) -> Vec<String> {
        self.1.block_on(sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(&mut self.0)).unwrap()
    }

    pub fn close(self) {
        self.1.block_on(sqlx::Connection::close(self.0)).unwrap();
    }
}
