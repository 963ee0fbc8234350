// The browser's own hashes are asynchronous, and missing from pages that come over plain HTTP.
import { hmac } from "@noble/hashes/hmac";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, randomBytes } from "@noble/hashes/utils";
import type { Platform } from "./engine";

export const hashes: Platform["crypto"] = {
  random: () => bytesToHex(randomBytes(32)),
  sha256: (text) => bytesToHex(sha256(text)),
  hmacSha256: (key, text) => bytesToHex(hmac(sha256, key, text)),
};
