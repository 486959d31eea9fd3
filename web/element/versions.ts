/** Turns what one version of a format stored into what the next would have. */
export type Migration<Value> = (older: Value) => Value;

export interface Format<Value> {
  /** The version that this release writes. */
  readonly version: number;
  /** Brings a value of an earlier version up to date. */
  upgrade(value: Value, from: number): Value;
}

/** A stored format. Its first migration leads from version 1 to 2, so adding one raises the version. */
export const formatWith = <Value>(migrations: readonly Migration<Value>[]): Format<Value> => ({
  version: migrations.length + 1,
  upgrade: (value, from) => migrations.slice(from - 1).reduce((older, migrate) => migrate(older), value),
});
