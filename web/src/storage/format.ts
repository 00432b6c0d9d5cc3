// Objects kept as JSON, each with the version of its format. tests/formats/browser has samples: a
// new version must still open those, and adds one of its own.
import { leaveAlone, readStored, setAside, writeStored } from './local';

export type Fields = Record<string, unknown>;

function fieldsOf(text: string | null): Fields | undefined {
  try {
    const value: unknown = JSON.parse(text ?? '');
    return value && typeof value === 'object' ? (value as Fields) : undefined;
  } catch {
    return undefined;
  }
}

export class Format<Value extends object> {
  constructor(
    private readonly version: number,
    private readonly isSound: (fields: Fields) => boolean,
  ) {}

  /** Undefined if there is nothing under `key`, or it is damaged or of another version. */
  read(key: string): Value | undefined {
    return this.parse(readStored(key));
  }

  parse(text: string | null): Value | undefined {
    const fields = fieldsOf(text);
    return fields?.version === this.version && this.isSound(fields) ? (fields as Value) : undefined;
  }

  /**
   * Returns whether the value will outlast the page. What cannot be read is never written over: a
   * later version stays where it is, and anything else is set aside.
   */
  write(key: string, value: Value): boolean {
    if (readStored(key) !== null && !this.read(key)) {
      const isLater = Number(fieldsOf(readStored(key))?.version) > this.version;
      if (isLater || !setAside(key)) leaveAlone(key);
    }
    return writeStored(key, JSON.stringify({ ...value, version: this.version }));
  }
}
