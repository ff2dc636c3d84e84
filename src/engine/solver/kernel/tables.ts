// Tables are bare addresses, so an index costs one instruction. Nothing checks it, and nothing is ever allocated.

@unmanaged
export class Bytes {
  [key: i32]: i32;

  @inline @operator('[]') get(index: i32): i32 {
    return load<u8>(changetype<usize>(this) + index);
  }

  @inline @operator('[]=') set(index: i32, value: i32): void {
    store<u8>(changetype<usize>(this) + index, value);
  }

  fill(value: i32, length: i32): void {
    memory.fill(changetype<usize>(this), <u8>value, length);
  }
}

@unmanaged
export class Ints {
  [key: i32]: i32;

  @inline @operator('[]') get(index: i32): i32 {
    return load<i32>(changetype<usize>(this) + (index << 2));
  }

  @inline @operator('[]=') set(index: i32, value: i32): void {
    store<i32>(changetype<usize>(this) + (index << 2), value);
  }

  clear(length: i32): void {
    memory.fill(changetype<usize>(this), 0, length << 2);
  }
}

@unmanaged
export class Longs {
  [key: i32]: u64;

  @inline @operator('[]') get(index: i32): u64 {
    return load<u64>(changetype<usize>(this) + (index << 3));
  }

  @inline @operator('[]=') set(index: i32, value: u64): void {
    store<u64>(changetype<usize>(this) + (index << 3), value);
  }

  clear(length: i32): void {
    memory.fill(changetype<usize>(this), 0, length << 3);
  }
}

/** A hash of two words, good in its high bits. */
export function mix(first: u64, second: u64): u64 {
  const scrambled = first * (((<u64>0x9e3779b9) << 32) | 0x7f4a7c15);
  return (scrambled ^ (scrambled >> 32) ^ second) * (((<u64>0xd6e8feb8) << 32) | 0x6659fd93);
}
