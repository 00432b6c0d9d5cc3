// One instance of the library, off the page's thread. The first message is the compiled module;
// each later one is a call, and is answered in order.
import { Library, type Refusal, type Request } from '../core/wasm';

let module: WebAssembly.Module;
let library: Library | undefined;

function answer(request: Request): unknown {
  try {
    library ??= new Library(module);
    return library.call(request);
  } catch (error) {
    library = undefined; // after a trap, its memory cannot be trusted
    return { error: String(error), subject: 'library' } satisfies Refusal;
  }
}

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
  if (data instanceof WebAssembly.Module) module = data;
  else self.postMessage(answer(data));
};
