// Node's `fs` as the command's launcher makes it: any file that is read is the board, and any written is the output.

import { Buffer } from "buffer";
import { Readable, Writable } from "readable-stream";
import { filledOut } from "./lacking.js";

/** @typedef {import("./globals.js").World} World */

const [FILE_TO_READ, FILE_TO_WRITE] = [3, 4];

const isStandardInput = (/** @type {unknown} */ path) => path === 0 || /(dev\/|^)stdin(\.txt)?$/.test(String(path));

/** @type {(bytes: Buffer, options?: any) => string | Buffer} */
function decoded(bytes, options) {
  const encoding = typeof options === "string" ? options : options?.encoding;
  return encoding ? bytes.toString(encoding) : bytes;
}

/** @type {(text: string, later: World["later"], options?: object) => Readable} */
export const readableOf = (text, later, options) =>
  new Readable({
    ...options,
    read() {
      // As with a file, the text comes after the program's own turn, and the end after that.
      later(() => (text ? this.push(Buffer.from(text)) : this.push(null), (text = "")));
    },
  });

/** @type {(write: (text: string) => void) => Writable} */
export function writableOf(write) {
  const stream = new Writable({ write: (chunk, _encoding, done) => (write(String(chunk)), done()) });
  // Node's own standard streams hold nothing back, and a flood must end the program at once.
  /** @type {(chunk: unknown, ...rest: unknown[]) => boolean} */
  stream.write = (chunk, ...rest) => {
    if (typeof chunk !== "string" && !(chunk instanceof Uint8Array))
      throw new TypeError('The "chunk" argument must be of type string or an instance of Buffer or Uint8Array');
    write(typeof chunk === "string" ? chunk : Buffer.from(chunk).toString());
    const done = rest.at(-1);
    if (typeof done === "function") queueMicrotask(() => done());
    return true;
  };
  return stream;
}

/** @param {World} world */
export function fileSystems({ request, write, later }) {
  /** How far each descriptor has read. */
  const offsets = new Map([[0, 0]]);
  const board = Buffer.from(request.input);
  /** @param {unknown} path */
  function open(path) {
    if (!isStandardInput(path) && typeof path !== "number" && !request.hasFiles)
      throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
    return board;
  }
  /** @type {(path: unknown, text: any) => number} */
  function writeFileSync(path, text) {
    const stream = path === 1 || path === "/dev/stdout" ? "output" : path === 2 ? "errors" : "file";
    write(stream, Buffer.from(text).toString());
    return text.length;
  }
  /** @type {(path: unknown, options?: unknown) => string | Buffer} */
  const readFileSync = (path, options) => decoded(open(path), options);
  const promises = filledOut("fs/promises", {
    /** @type {(path: unknown, options?: unknown) => Promise<unknown>} */
    readFile: (path, options) =>
      new Promise((resolve) => later(() => resolve(null))).then(() => readFileSync(path, options)),
  });

  const fs = filledOut("fs", {
    promises,
    readFileSync,
    writeFileSync,
    writeSync: writeFileSync,
    appendFileSync: writeFileSync,
    closeSync() {},
    /** @type {(path: unknown) => boolean} */
    existsSync: (path) =>
      /^\/dev\/std(in|out)$/.test(String(path)) || (request.hasFiles && /^(\.\/)?input\.txt$/.test(String(path))),
    /** @type {(path: unknown, ...rest: any[]) => void} */
    readFile: (path, ...rest) =>
      void promises
        .readFile(path, rest.length > 1 ? rest[0] : undefined)
        .then((read) => rest.at(-1)(null, read), rest.at(-1)),
    /** @type {(path: unknown, flags?: string) => number} */
    openSync: (path, flags = "r") =>
      /^[wa]/.test(flags) ? (path === "/dev/stdout" ? 1 : FILE_TO_WRITE) : (open(path), FILE_TO_READ),
    /** @type {(descriptor: number, into: Uint8Array, start?: number, most?: number) => number} */
    readSync(descriptor, into, start = 0, most = into.length - start) {
      const offset = offsets.get(descriptor) ?? 0;
      const bytes = board.subarray(offset, offset + most);
      into.set(bytes, start);
      offsets.set(descriptor, offset + bytes.length);
      return bytes.length;
    },
    /** @type {(path: unknown, options?: any) => Readable} */
    createReadStream: (path, options) =>
      readableOf(String(open(path ?? 0)), later, {
        encoding: typeof options === "string" ? options : options?.encoding,
      }),
    createWriteStream: (/** @type {unknown} */ path) => writableOf((text) => void writeFileSync(path, text)),
  });
  return { fs, "fs/promises": promises };
}
