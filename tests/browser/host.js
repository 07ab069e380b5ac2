// A `gridsmith serve` on the loopback address, with a folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PROGRAM =
  process.env.GRIDSMITH ?? join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "debug/gridsmith");

/** Ends a process that a test has started. */
export async function end(child, signal) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, "exit");
}

export class Host {
  folder = mkdtempSync(join(tmpdir(), "gridsmith-browser-"));
  port;
  #process;
  #options;

  /** `test.after` is given what ends it. `url` is that of a proxy in front of it. */
  static async serve(test, design, { seed = 1, port = 0, url, flags = [] } = {}) {
    const host = new Host();
    test.after(async () => {
      await host.kill();
      rmSync(host.folder, { recursive: true });
    });
    host.port = port;
    host.#options = url ? ["--url", url, ...flags] : flags;
    writeFileSync(join(host.folder, "design.json"), JSON.stringify(design));
    await host.#start("design.json", "--seed", `${seed}`);
    return host;
  }

  get link() {
    return `${this.url}#code=${this.code}`;
  }

  kill() {
    return end(this.#process, "SIGKILL");
  }

  /** Serves the saved game, on the same port. */
  restart() {
    return this.#start("game.json");
  }

  /** As the host, unless another token is given. A body makes it a POST. */
  async call(route, body, token = this.token) {
    const response = await fetch(`http://127.0.0.1:${this.port}/api/${route}`, {
      method: body === undefined ? "GET" : "POST",
      headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json", Connection: "close" },
      body: JSON.stringify(body),
    });
    const answer = await response.json();
    if (!response.ok) throw new Error(`${route}: ${answer.error}`);
    return answer;
  }

  /** Begins a game in which nothing waits to be shown. */
  async startQuickly() {
    await this.call("order", { pace: 0 });
    await this.call("start", {});
  }

  async #start(...args) {
    const port = ["--port", `${this.port}`];
    const all = ["serve", ...args, "--host", "127.0.0.1", ...port, "--save", "game.json", "--json", ...this.#options];
    const env = { ...process.env, HOME: this.folder, XDG_DATA_HOME: this.folder };
    this.#process = spawn(PROGRAM, all, { cwd: this.folder, env, stdio: ["ignore", "pipe", "inherit"] });
    await once(this.#process, "spawn");
    const { value: line } = await createInterface(this.#process.stdout)[Symbol.asyncIterator]().next();
    if (!line) throw new Error("The host ended without serving.");
    ({ url: this.url, code: this.code, host_token: this.token } = JSON.parse(line));
    this.port ||= Number(new URL(this.url).port);
  }
}
