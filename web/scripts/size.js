// Fails if the first load is past the limit. That is all of dist/, gzipped, but for ocr/, which comes on first use.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const LIMIT_BYTES = 1_800_000;
const dist = fileURLToPath(new URL("../dist", import.meta.url));

const paths = readdirSync(dist, { recursive: true, encoding: "utf8" }).map((name) => join(dist, name));
const files = paths.filter((path) => statSync(path).isFile() && !path.startsWith(join(dist, "ocr")));
const total = files.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
console.log(`${files.length} files, ${Math.round(total / 1000)} kB gzipped; the limit is ${LIMIT_BYTES / 1000} kB`);
process.exitCode = total < LIMIT_BYTES ? 0 : 1;
