//! A client of a host on the loopback address, for tests and benchmarks.

#![allow(dead_code, reason = "each of the three programs that include it uses a part")]

use serde_json::{Value, json};
use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{Ipv4Addr, TcpStream},
    process::{Child, Command, Stdio},
    time::Duration,
};

/// Only a test that is going to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Client {
    pub port: u16,
    pub token: Option<String>,
}

pub struct Reply {
    pub status: u16,
    /// In lower case.
    head: String,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn read(stream: &mut BufReader<TcpStream>) -> Self {
        let mut head = String::new();
        while stream.read_line(&mut head).unwrap() > "\r\n".len() {}
        let status = head.split(' ').nth(1).expect("the host answers").parse().unwrap();
        let mut reply = Self { status, head: head.to_lowercase(), body: Vec::new() };
        reply.body = vec![0; reply.header("content-length").map_or(0, |length| length.parse().unwrap())];
        stream.read_exact(&mut reply.body).unwrap();
        reply
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    /// With the head, as it travelled.
    pub fn bytes(&self) -> usize {
        self.head.len() + self.body.len()
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        match self.header("content-encoding") {
            Some(_) => flate2::read::GzDecoder::new(&self.body[..]).read_to_string(&mut text),
            None => (&self.body[..]).read_to_string(&mut text),
        }
        .unwrap();
        text
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text());
        serde_json::from_str(&self.text()).unwrap()
    }
}

impl Client {
    pub fn stranger(port: u16) -> Self {
        Self { port, token: None }
    }

    pub fn connect(&self) -> BufReader<TcpStream> {
        let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        BufReader::new(stream)
    }

    /// With no body it is a GET. Each of `headers` ends in CRLF.
    pub fn request(&self, path: &str, headers: &str, body: Option<&str>) -> String {
        let token = self.token.as_ref().map(|token| format!("Authorization: Bearer {token}\r\n")).unwrap_or_default();
        let (method, body) = body.map_or(("GET", ""), |body| ("POST", body));
        let length = body.len();
        format!("{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{token}{headers}Content-Length: {length}\r\n\r\n{body}")
    }

    /// Sends a request, and leaves its answer to be read.
    pub fn begin(&self, path: &str, headers: &str, body: Option<&str>) -> BufReader<TcpStream> {
        let mut stream = self.connect();
        stream.get_mut().write_all(self.request(path, headers, body).as_bytes()).unwrap();
        stream
    }

    pub fn get(&self, path: &str) -> Reply {
        Reply::read(&mut self.begin(path, "Accept-Encoding: gzip\r\n", None))
    }

    pub fn post(&self, path: &str, body: impl ToString) -> Reply {
        Reply::read(&mut self.begin(path, "Accept-Encoding: gzip\r\n", Some(&body.to_string())))
    }

    #[track_caller]
    pub fn join(&self, code: &str, name: &str) -> Self {
        let welcome = self.post("/api/join", json!({ "code": code, "name": name })).json();
        Self { port: self.port, token: welcome["token"].as_str().map(str::to_owned) }
    }

    #[track_caller]
    pub fn view(&self) -> Value {
        self.get("/api/view").json()
    }

    pub fn act(&self, action: &str) -> Reply {
        self.post("/api/act", json!({ "step": self.view()["step"], "action": action }))
    }

    pub fn wish(&self, wish: Value) -> Reply {
        self.post("/api/wish", json!({ "step": self.view()["step"], "wish": wish }))
    }

    /// The first view that fits.
    #[track_caller]
    pub fn until(&self, fits: impl Fn(&Value) -> bool) -> Value {
        let mut view = self.view();
        for _ in 0..200 {
            if fits(&view) {
                return view;
            }
            view = self.get(&format!("/api/view?after={}", view["step"])).json();
        }
        panic!("the game never came to that: {view}")
    }
}

/// A running `gridsmith serve`, which is killed when it is dropped.
pub struct Served {
    pub process: Child,
    pub host: Client,
    pub code: String,
}

impl Served {
    /// `command` has the words up to the file's name, and any options.
    pub fn start(command: &mut Command) -> Self {
        let mut process = command.args(["--host", "127.0.0.1", "--json"]).stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let told: Value = serde_json::from_str(&line).expect("serve prints a line of JSON");
        let [url, code, token] = ["url", "code", "host_token"].map(|field| told[field].as_str().unwrap().to_owned());
        let port = url.strip_prefix("http://127.0.0.1:").unwrap().trim_end_matches('/').parse().unwrap();
        Self { process, host: Client { port, token: Some(token) }, code }
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

/// The name of every picture in a view.
pub fn art_in(view: &Value) -> std::collections::BTreeSet<String> {
    let named = |(key, value): (&String, &Value)| match value.as_str() {
        Some(name) if key == "art" || key == "icon" => [name.to_owned()].into(),
        _ => art_in(value),
    };
    match view {
        Value::Object(fields) => fields.iter().flat_map(named).collect(),
        Value::Array(items) => items.iter().flat_map(art_in).collect(),
        _ => Default::default(),
    }
}
