/** The build lists these from the Node that runs it: its libraries, and the members of those that we have in part. */
declare const NODE_LIBRARIES: string[];
declare const NODE_MEMBERS: Record<string, string[]>;

declare module "assert";
declare module "node-inspect-extracted";
declare module "readable-stream" {
  const library: object;
  export default library;
  export class Readable {
    constructor(options: { read(this: Readable): void });
    push(chunk: unknown): void;
  }
  export class Writable {
    constructor(options: { write(chunk: unknown, encoding: string, done: () => void): void });
    write: (chunk: unknown, ...rest: unknown[]) => boolean;
  }
}
declare module "string_decoder";
declare module "util";
