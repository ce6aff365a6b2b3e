/** What `workshop.rs` asks to have built. */
interface BuildOrder {
  runtime: RuntimeName;
  main: string;
  files: Record<string, string>;
  /** The compiler's. */
  arguments: string[];
  usesPrecompiled: boolean;
}

/** One run, as `sandbox.rs` asks for it. */
interface RunRequest {
  program: number;
  input: string;
  controls: string;
  /** It must have a new worker. */
  isFresh: boolean;
  /** What it prints is passed on at once, since a program that hangs is ended with its worker. */
  isEchoed: boolean;
  /** Any file that the program opens is the board, or its output. */
  hasFiles: boolean;
  files: { standardInput: string; input: string; output: string };
  milliseconds: number;
  memory: number;
  mostOutput: number;
  mostErrors: number;
}

type Ending =
  | { exit: number }
  | ("lacks" | "bad-access" | "stack-overflow" | "abort" | "arithmetic")
  | ("time" | "memory" | "output-flood" | "errors-flood" | "file-flood");

type StreamName = "output" | "errors" | "file";
/** What a run has printed so far. */
type Echo = Partial<Record<StreamName, string>>;

interface Ran {
  ending: Ending;
  output: string;
  errors: string;
  milliseconds: number;
  /** The memory that it has grown to, where that can be told. */
  bytes?: number;
  /** The worker cannot be used again. */
  isSpent?: boolean;
}

type RuntimeName = "python" | "javascript" | "clang" | "java";
type WorkerName = RuntimeName | "wasi" | "jvm";
/** A program's text, or its WebAssembly. */
type Artifact = BuildOrder | Uint8Array<ArrayBuffer> | JavaArtifact;

interface JavaArtifact {
  bytes: Uint8Array<ArrayBuffer>;
  fileName: string;
}

/** What a worker in the sandbox can do. */
interface Runtime {
  start(): Promise<void>;
  /** There is no artifact if it does not build. */
  build(order: BuildOrder): Promise<{ artifact?: Artifact; said: string }>;
  install(program: number, artifact: Artifact): Promise<void>;
  run(request: RunRequest): Promise<Ran>;
}

declare module "*.hpp" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: any;
  export default create;
}

/** TeaVM's own script, which the build takes from its jar. */
declare module "teavm-loader" {
  /** What `Exports.java` exports. */
  export interface Compiler {
    start(platform: Int8Array, library: Int8Array): void;
    build(fileName: string, text: string, mainClass: string): { module: Int8Array<ArrayBuffer> | null; said: string };
  }
  export function load(bytes: Int8Array, options: object): Promise<{ exports: Compiler }>;
  export function defaults(
    imports: object,
    exports: object,
    options: object,
    module: WebAssembly.Module,
    hasStringBuiltins: boolean,
  ): { supplyExports(exports: WebAssembly.Exports): void };
}
