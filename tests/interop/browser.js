import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";

const page = `<!doctype html><script src="/tests/node_modules/phaser/dist/phaser.js"></script>
<script type="module">
  const post = (body) => fetch("/", { method: "POST", body: JSON.stringify(body) });
  onerror = (error) => post({ error });
  import("/tests/game.js").then((game) => game.report())
    .then((report) => post({ report }), (error) => post({ error: error.stack }));
</script>`;

/** Serves each of `folders` under its name on loopback, and hands on what the page posts. */
function serve(folders, onPost) {
  return createServer(async (request, response) => {
    const [, folder, ...path] = new URL(request.url, "http://localhost").pathname.split("/");
    try {
      if (request.method === "POST") {
        onPost(await json(request));
        response.end();
      } else if (folder === "") {
        response.setHeader("Content-Type", "text/html").end(page);
      } else {
        const file = join(folders[folder], ...path.map(decodeURIComponent));
        const bytes = await readFile(file);
        response.setHeader("Content-Type", file.endsWith(".js") ? "text/javascript" : "").end(bytes);
      }
    } catch {
      response.writeHead(404).end();
    }
  }).listen(0, "127.0.0.1");
}

/** Runs game.js in headless Chromium, and gives what it reports. */
export async function reportFromChromium(folders) {
  let server;
  const posted = new Promise((resolve) => (server = serve(folders, resolve)));
  await once(server, "listening");
  const profile = await mkdtemp(join(tmpdir(), "tilestride-chromium-"));
  const flags = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", `--user-data-dir=${profile}`,
    // Chromium does not start as root with its sandbox on.
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  const chromium = spawn(process.env.CHROMIUM ?? "chromium",
    [...flags, `http://127.0.0.1:${server.address().port}/`], { stdio: "ignore", timeout: 180_000 });
  const ended = once(chromium, "exit").then(() => ({ error: "Chromium ended with no report" }));
  try {
    const { report, error } = await Promise.race([posted, ended]);
    if (error) {
      throw new Error(error);
    }
    return report;
  } finally {
    server.close().closeAllConnections();
    chromium.kill();
    await ended.catch(() => {});
    await rm(profile, { recursive: true, force: true, maxRetries: 10 });
  }
}
