use super::{PROGRAM, ScratchFolder, assert_says, client::Served};
use std::{
    io::{BufRead, BufReader},
    process::Stdio,
};

#[test]
fn after_a_kill_the_saved_game_is_served_on_its_own_port() {
    let folder = ScratchFolder::new();
    let serve = |words: &str| Served::start(folder.command(PROGRAM).arg("serve").args(words.split(' ')));
    let first = serve("race.json --port 0 --save party.json");
    let (old_host, phones) = (first.host.clone(), ["Ann", "Bo"].map(|name| first.host.join(&first.code, name)));
    old_host.post("/api/start", "{}").json();
    let before = phones[0].act("roll").json();
    assert_says(
        &folder.run(&format!("serve race.json --host 127.0.0.1 --port {}", old_host.port), 2).err,
        "another program",
    );
    let party = folder.read("party.json");
    for words in
        ["party.json --save party.json", "party.json", "party.json --save b.json", "race.json --save party.json"]
    {
        let second = folder.run(&format!("serve {words} --host 127.0.0.1 --port 0"), 2);
        assert_says(&second.err, "another Gridsmith is hosting");
    }
    drop(first);

    let again = folder.run("serve race.json --host 127.0.0.1 --port 0 --save party.json", 2);
    assert_says(&again.err, "use `serve party.json --save party.json`");
    assert_says(&folder.run("replay party.json --save party.json", 2).err, "holds a hosted game");
    assert_says(&folder.run("convert race.json party.json", 2).err, "holds a hosted game");
    assert_eq!(folder.read("party.json"), party);

    let second = serve("party.json --save party.json");
    assert_eq!((phones[0].view(), second.host.port), (before.clone(), old_host.port));
    assert_eq!(old_host.view(), second.host.view());
    assert_eq!(folder.json("replay party.json --save plain.json")["state"], before["state"]);
    assert!(!folder.read("plain.json").contains("phone"));
}

#[test]
fn it_prints_a_qr_code_the_address_and_the_hosts_link() {
    let folder = ScratchFolder::new();
    let words = "serve pairs.json --host 127.0.0.1 --port 0 --url https://127.0.0.1/game";
    let mut process = folder.command(PROGRAM).args(words.split(' ')).stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap);
    let printed = lines.take(60).take_while(|line| !line.starts_with("Ctrl+C")).collect::<Vec<_>>().join("\n");
    process.kill().and_then(|()| process.wait()).unwrap();
    for wanted in ["█▀▀▀▀▀█", "open https://127.0.0.1/game/ and type the code ", "https://127.0.0.1/game/#host="]
    {
        assert_says(&printed, wanted);
    }
}

#[test]
fn a_wrong_call_serves_nothing() {
    let folder = ScratchFolder::new();
    let design = folder.read("race.json");
    let rows = [
        ("race.json --save race.json", "it holds a design"),
        ("race.json --save nowhere/game.json", "its folder does not exist"),
        ("race.json --url games.example.org", "give an address such as"),
        ("missing.json", "does not exist"),
    ];
    for (words, cause) in rows {
        assert_says(&folder.run(&format!("serve {words} --host 127.0.0.1 --port 0"), 2).err, cause);
    }
    assert_eq!(folder.read("race.json"), design);
}
