use super::{Party, Reply, client::Client, race};
use crate::host::{DEVICE_FILES, FILES, Room};
use serde_json::json;
use std::{collections::BTreeSet, io::Write};

#[test]
fn a_refusal_has_its_status_and_a_sentence_and_changes_nothing() {
    let party = Party::of(race(json!({}), ""));
    let ([ann, bo], watcher, stranger) = (party.begin(), party.join("Cy"), party.stranger());
    let guesser = Client { token: Some("guess".into()), ..party.stranger() };
    let before = ann.view();
    let step = before["step"].as_u64().unwrap();
    let act = |action: &str| json!({ "step": step, "action": action }).to_string();
    let join = |name: &str| json!({ "code": party.code, "name": name }).to_string();
    let rows = [
        (&stranger, "join", json!({ "code": "NOPE", "name": "Eve" }).to_string(), 403),
        (&stranger, "join", join(" \u{200b}\n"), 400),
        (&stranger, "join", join(&"é".repeat(41)), 400),
        (&stranger, "join", json!({ "code": party.code }).to_string(), 400),
        (&stranger, "act", act("roll"), 401),
        (&guesser, "start", "{}".into(), 401),
        (&ann, "start", "{}".into(), 403),
        (&ann, "order", r#""undo""#.into(), 403),
        (&party.host, "act", act("roll"), 403),
        (&party.host, "order", json!({ "pace": 9 }).to_string(), 403),
        (&party.host, "order", json!({ "give": { "seat": 9, "to": "computer" } }).to_string(), 403),
        (&party.host, "order", json!({ "give": { "seat": 1, "to": "person" } }).to_string(), 400),
        (&bo, "act", act("roll"), 403),
        (&watcher, "act", act("roll"), 403),
        (&ann, "act", act("roll 6"), 403),
        (&ann, "act", act("put 1 19"), 403),
        (&ann, "act", act("stop"), 403),
        (&ann, "act", act("buy"), 403),
        (&ann, "wish", json!({ "step": step, "wish": "undo" }).to_string(), 403),
        (&ann, "wish", json!({ "step": step, "wish": "show_answer" }).to_string(), 403),
        (&bo, "act", json!({ "step": step + 1, "action": "stop" }).to_string(), 409),
        (&ann, "act", json!([step, "roll"]).to_string(), 400),
        (&ann, "act", json!({ "step": step, "action": "roll", "seat": 2 }).to_string(), 400),
        (&ann, "act", "{\"step\": ".into(), 400),
        (&ann, "act", act(&"x".repeat(300_000)), 413),
        (&ann, "act", act(&"x".repeat(12_000_000)), 413),
        (&ann, "view", "{}".into(), 404),
        (&ann, "nothing", "{}".into(), 404),
        (&stranger, "nothing", "{}".into(), 401),
        (&stranger, "view", "{}".into(), 401),
    ];
    for (client, route, body, status) in rows {
        let reply = client.post(&format!("/api/{route}"), &body);
        assert_eq!(reply.status, status, "{route} {body:.80}");
        assert!(reply.text().starts_with("{\"error\":\"") && reply.text().ends_with(".\"}"), "{}", reply.text());
    }
    assert_eq!(ann.get("/api/view?after=soon").status, 400);
    assert_eq!(ann.view(), before);
}

#[test]
fn only_a_proxy_that_was_named_may_say_who_is_guessing() {
    for (is_behind_proxy, for_another) in [(false, 429), (true, 200)] {
        let party = Party::serving(Room::new(race(json!({}), "")).unwrap(), None, |listener| {
            if is_behind_proxy {
                listener.behind_proxy("https://127.0.0.1/game");
            }
        });
        let try_code = |code: &str, from: &str| {
            let (header, body) = (format!("X-Forwarded-For: {from}\r\n"), json!({ "code": code, "name": "Eve" }));
            Reply::read(&mut party.stranger().begin("/api/join", &header, Some(&body.to_string()))).status
        };
        for guess in 0..20 {
            assert_eq!(try_code("NOPE", &format!("192.0.2.{guess}, 192.0.2.200")), 403);
        }
        assert_eq!([try_code(&party.code, "192.0.2.200"), try_code(&party.code, "192.0.2.7")], [429, for_another]);
    }
}

#[test]
fn silent_and_slow_clients_hold_nobody_up() {
    let party = Party::of(race(json!({}), ""));
    let [ann, _] = party.begin();
    let request = ann.request("/api/act", "", Some("{ \"step\": 1 }"));
    let stall = |sent: usize| {
        let mut stream = ann.connect();
        stream.get_mut().write_all(&request.as_bytes()[..sent]).unwrap();
        stream
    };
    let _stalled: Vec<_> = [0, 20, request.len() - 3].into_iter().cycle().take(60).map(stall).collect();
    assert_eq!(ann.act("roll").json()["to_act"], 2);
}

#[test]
fn the_page_is_whole_and_nothing_else_is_served() {
    let page = std::path::Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src/host/page"));
    let within = |folder: &std::path::Path| folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files = within(page).flat_map(|path| if path.is_dir() { within(&path).collect() } else { vec![path] });
    let in_folder: BTreeSet<_> = files.collect();
    assert_eq!(FILES.iter().chain(DEVICE_FILES).map(|(name, _)| page.join(name)).collect::<BTreeSet<_>>(), in_folder);

    let party = Party::of(race(json!({}), ""));
    for (name, contents) in FILES {
        let reply = party.stranger().get(&format!("/{name}"));
        let english = |blank: &str| crate::host::words_for(blank, crate::language::Language::english());
        let wanted =
            if *name == "index.html" { crate::host::fill_blanks(contents, english) } else { contents.to_string() };
        assert_eq!((reply.status, reply.text()), (200, wanted));
        let policy = reply.header("content-security-policy").unwrap();
        assert!(policy.contains("script-src 'self';") && !policy.contains("unsafe"), "{policy}");
    }
    for path in ["/Cargo.toml", "/../Cargo.toml", "/page/index.html", "/api/art/../../Cargo.toml", "/api/art/card-0"] {
        assert_eq!(party.host.get(path).status, 404, "{path}");
    }
    let tag = party.stranger().get("/").header("etag").unwrap().replace("w/", "W/");
    assert_eq!(Reply::read(&mut party.stranger().begin("/", &format!("If-None-Match: {tag}\r\n"), None)).status, 304);
}

#[test]
fn dropping_the_server_closes_its_port() {
    let party = Party::of(race(json!({}), ""));
    let (port, mut waiting) = (party.host.port, party.host.begin("/api/view?after=0", "", None));
    party.host.view();
    drop(party);
    assert_eq!(std::io::Read::read(&mut waiting, &mut [0]).unwrap_or(0), 0);
    assert!(std::net::TcpListener::bind((std::net::Ipv4Addr::LOCALHOST, port)).is_ok());
}
