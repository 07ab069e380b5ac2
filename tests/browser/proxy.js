// nginx in front of a host: HTTPS, with a certificate of its own, and the game under /game/.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { Host, end } from "./host.js";
import { eventually } from "./phone.js";

async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => server.address().port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

const configuration = (outer, inner) => `
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
  access_log off;
  ${["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`).join(" ")}
  server {
    listen 127.0.0.1:${outer} ssl;
    ssl_certificate cert.pem;
    ssl_certificate_key key.pem;
    location /game/ {
      proxy_pass http://127.0.0.1:${inner}/;
      proxy_set_header X-Forwarded-For $remote_addr;
    }
  }
}`;

export async function serveBehindProxy(test, design) {
  const [outer, inner] = await freePorts(2);
  const host = await Host.serve(test, design, { port: inner, url: `https://127.0.0.1:${outer}/game/` });
  const cwd = host.folder;
  const certificate = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1 -keyout key.pem -out cert.pem";
  execFileSync("openssl", certificate.split(" "), { cwd, stdio: "pipe" });
  writeFileSync(join(cwd, "nginx.conf"), configuration(outer, inner));
  const nginx = spawn("nginx", ["-p", `${cwd}/`, "-c", "nginx.conf", "-e", "nginx.log"], { stdio: "inherit" });
  await once(nginx, "spawn");
  test.after(() => end(nginx, "SIGKILL"));
  await eventually("nginx listens", () => existsSync(join(cwd, "nginx.pid")));
  return host;
}
