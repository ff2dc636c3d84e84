// `workspace.fs`, over the stores. The extension's own files come from the server.
import { stores } from './stores';
import { track } from './work';

export const FileType = { File: 1, Directory: 2 };

export class Uri {
  constructor(
    readonly scheme: string,
    readonly authority: string,
    readonly path: string,
    readonly query = '',
  ) {}

  static file(path: string): Uri {
    return new Uri('file', '', path);
  }

  static parse(text: string): Uri {
    const { protocol, host, pathname, search } = new URL(text);
    return new Uri(protocol.slice(0, -1), host, decodeURIComponent(pathname), decodeURIComponent(search.slice(1)));
  }

  static joinPath({ scheme, authority, path }: Uri, ...parts: string[]): Uri {
    return new Uri(scheme, authority, [path, ...parts].join('/').replaceAll(/\/+/g, '/'));
  }

  get fsPath(): string {
    return this.path;
  }

  toString(): string {
    return `${this.scheme}://${this.authority}${this.path}${this.query && `?${this.query}`}`;
  }
}

export class FileSystemError extends Error {
  readonly code = 'FileNotFound';
}

/** The file at that path, or all the files in that folder. */
function pathsAt({ path }: Uri): string[] {
  const paths = Object.keys(stores.files).filter((file) => `${file}/`.startsWith(path.replace(/\/?$/, '/')));
  if (paths.length === 0) throw new FileSystemError(`${path} was not found`);
  return paths;
}

export const fs = {
  async readFile(uri: Uri): Promise<Uint8Array> {
    if (uri.scheme === 'file') return Uint8Array.from(stores.files[pathsAt(uri)[0]!]!);
    const content: ArrayBuffer = await track(fetch(uri.toString()).then((response) => response.arrayBuffer()));
    return new Uint8Array(content);
  },
  async writeFile({ path }: Uri, bytes: Uint8Array): Promise<void> {
    stores.files[path] = [...bytes];
  },
  async readDirectory(uri: Uri): Promise<[string, number][]> {
    const inside = pathsAt(uri).map((path) => path.slice(uri.path.length).split('/').filter(Boolean));
    return [...new Map(inside.map(([name, more]) => [name!, more ? FileType.Directory : FileType.File]))];
  },
  async stat(uri: Uri): Promise<{ type: number; size: number }> {
    const bytes = pathsAt(uri).includes(uri.path) ? stores.files[uri.path] : undefined;
    return { type: bytes ? FileType.File : FileType.Directory, size: bytes?.length ?? 0 };
  },
  async delete(uri: Uri): Promise<void> {
    for (const path of pathsAt(uri)) Reflect.deleteProperty(stores.files, path);
  },
  async rename(from: Uri, to: Uri): Promise<void> {
    await fs.writeFile(to, await fs.readFile(from));
    await fs.delete(from);
  },
  async createDirectory(): Promise<void> {},
};
