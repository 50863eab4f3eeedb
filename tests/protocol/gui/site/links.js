// Packs and unpacks shared links, without the page's code.
import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";

export const FORMAT_1_LINKS = JSON.parse(readFileSync(new URL("format-1/links.json", import.meta.url), "utf8"));

export const contentsOf = (link) => inflateSync(Buffer.from(link.split("#shared/1")[1], "base64url")).toString();
export const linkHolding = (text) => `#shared/1${deflateSync(text).toString("base64url")}`;
