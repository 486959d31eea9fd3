import { readWasm } from "./wasm-bytes.js";

/** Bytes in the module's memory, good only until the next call. */
export type Borrowed = Uint8Array<ArrayBuffer>;

interface Module {
  input(slot: number, length: number): Borrowed;
}

type Factory = (options: object) => Promise<unknown>;

export async function compile(address: string): Promise<WebAssembly.Module> {
  if (typeof WebAssembly === "undefined") throw new Error("WebAssembly is switched off");
  return WebAssembly.compile(await readWasm(address));
}

/** @param options More of Emscripten's. */
export const instantiate = <Exports>(create: Factory, compiled: WebAssembly.Module, options = {}): Promise<Exports> =>
  new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) => {
      WebAssembly.instantiate(compiled, imports).then(receive).catch(reject);
      return {};
    };
    create({ ...options, instantiateWasm }).then((instance) => resolve(instance as Exports), reject);
  });

/** One WebAssembly module. Should it ever trap, a fresh instance takes its place. */
export class Runtime<Exports> {
  /** Resolves when an instance is running. */
  started: Promise<void>;
  #instance?: Exports & Module;
  readonly #create: Factory;
  readonly #compiled: WebAssembly.Module;

  constructor(create: Factory, compiled: WebAssembly.Module) {
    this.#create = create;
    this.#compiled = compiled;
    this.started = this.#start();
  }

  async #start(): Promise<void> {
    this.#instance = undefined;
    this.#instance = await instantiate(this.#create, this.#compiled);
  }

  /** Copies `inputs` into the module's numbered slots, then runs `work`, which must copy what it returns. */
  call<Result>(inputs: ArrayBufferView[], work: (exports: Exports) => Result): Result {
    const instance = this.#instance;
    if (!instance) throw new WebAssembly.RuntimeError("the engine is restarting");
    try {
      for (const [slot, { buffer, byteOffset, byteLength }] of inputs.entries()) {
        instance.input(slot, byteLength).set(new Uint8Array(buffer, byteOffset, byteLength));
      }
      return work(instance);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) this.started = this.#start();
      throw error;
    }
  }
}

/** Loads a module once for everyone who asks. A failed load is tried again next time. */
export function runtimeLoader(create: Factory, address: string): <Exports>() => Promise<Runtime<Exports>> {
  let loading: Promise<Runtime<unknown>> | undefined;
  const load = async (): Promise<Runtime<unknown>> => new Runtime(create, await compile(address));
  return async <Exports>() => {
    try {
      loading ??= load();
      const runtime = await loading;
      await runtime.started;
      return runtime as Runtime<Exports>;
    } catch (error) {
      loading = undefined;
      throw error;
    }
  };
}

const decoder = new TextDecoder();
// A decoder refuses a view of a resizable buffer, which Emscripten 6.0.2 makes of growable memory.
export const parseJson = <Value>(bytes: Borrowed): Value => JSON.parse(decoder.decode(bytes.slice()));
