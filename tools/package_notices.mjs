// Prints the notices for an installed program: those of its page, which is in the folder named, and its libraries'.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { engineNotices, programNotices } from "../web/licences.mjs";

const page = readFileSync(join(process.argv[2], "licences.txt"), "utf8");
process.stdout.write([page, ...engineNotices(), ...programNotices()].join(""));
