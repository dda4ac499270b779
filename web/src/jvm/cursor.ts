// Reads the big-endian numbers of a class file, one after another.
export class Cursor {
  constructor(
    readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  u1(): number {
    return this.bytes[this.at++];
  }

  u2(): number {
    return (this.u1() << 8) | this.u1();
  }

  i1(): number {
    return (this.u1() << 24) >> 24;
  }

  i2(): number {
    return (this.u2() << 16) >> 16;
  }

  i4(): number {
    return (this.u2() << 16) | this.u2();
  }

  take(length: number): Uint8Array {
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /** A count, and that many items. */
  list<T>(item: () => T): T[] {
    const items: T[] = [];
    for (let count = this.u2(); count > 0; count--) items.push(item());
    return items;
  }

  /** A length, and Java's own form of UTF-8, in which each half of a surrogate pair stands alone. */
  text(): string {
    const end = this.u2() + this.at;
    const more = (): number => this.u1() & 0x3f;
    const units: number[] = [];
    while (this.at < end) {
      const first = this.u1();
      if (first < 0x80) units.push(first);
      else if (first < 0xe0) units.push(((first & 0x1f) << 6) | more());
      else units.push(((first & 0x0f) << 12) | (more() << 6) | more());
    }
    return String.fromCharCode(...units);
  }
}
