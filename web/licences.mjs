// Gathers the licence notices of what a build bundles, from the packages themselves.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./bundling.mjs";

const notice = (name, text) => `${"=".repeat(79)}\n${name}\n${"=".repeat(79)}\n\n${text.trim()}\n\n`;
const noticeFrom = (name, path) => notice(name, readFileSync(path, "utf8"));

export const ownNotice = () => noticeFrom("Grapeshot", join(root, "LICENSE"));

/** For each npm package that went into these results of esbuild. */
export function npmNotices(builds) {
  const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = inputs.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  return [...new Set(folders)].sort().map((folder) => {
    const file = readdirSync(join(root, folder)).find((name) => /^licen[sc]e/i.test(name));
    if (!file) throw new Error(`${folder} has no licence file`);
    return noticeFrom(folder.replace(/.*node_modules\//, ""), join(root, folder, file));
  });
}

const debianCopyright = (name) => readFileSync(`/usr/share/doc/${name}/copyright`, "utf8");

/** Debian's file for Boost lists the authors of each of its thousands of headers, so only the licence is taken. */
function boostNotice() {
  const licence = debianCopyright("libboost1.81-dev").match(/^License: BSL-1\.0\n(?: .*\n)+/m);
  return notice("Boost", licence[0]);
}

const ENGINE = {
  "{fmt}": "libfmt-dev",
  fast_float: "libfast-float-dev",
  "Kainjow Mustache": "libkainjow-mustache-dev",
  PCG: "libpcg-cpp-dev",
  "tl::expected": "libexpected-dev",
  "toml++": "libtomlplusplus-dev",
};

const debianNotices = (packages) => Object.entries(packages).map(([name, from]) => notice(name, debianCopyright(from)));

/** The C++ libraries that are compiled into the engine. */
export const engineNotices = () => [boostNotice(), ...debianNotices(ENGINE)];

/** Those that only the native program has, and does not take from a shared library. */
export const programNotices = () => debianNotices({ CLI11: "libcli11-dev", SQLiteCpp: "libsqlitecpp-dev" });

/** The runtime that Emscripten links in. */
export const emscriptenNotices = (folder) =>
  Object.entries({
    Emscripten: "LICENSE",
    musl: "system/lib/libc/musl/COPYRIGHT",
    "libc++, libc++abi, libunwind and compiler-rt": "system/lib/libcxx/LICENSE.TXT",
  }).map(([name, path]) => noticeFrom(name, join(folder, path)));
