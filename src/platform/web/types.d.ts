// What the C++ side gives the scripts.

interface FileSystemInMemory {
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array): void;
  rename(from: string, to: string): void;
  unlink(path: string): void;
  rmdir(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
  stat(path: string): { mode: number; ino: number; size: number; mtime: Date };
  isDir(mode: number): boolean;
  analyzePath(path: string): { exists: boolean };
}

/** A platform::InputEvent. */
interface RexboxEvent {
  type: number;
  code?: number;
  modifiers?: number;
  down?: boolean;
  repeat?: boolean;
  character?: number;
  touch?: boolean;
  x?: number;
  y?: number;
  paths?: string[];
}

type Answer = { text: string; error?: undefined } | { text?: undefined; error: string };

interface GamePage {
  packId(): string;
  about(): { name: string; author: string; picture: string };
  canAttack(): boolean;
  canPractise(): boolean;
  practise(): void;
  isOver(): boolean;
  inChallenge(): boolean;
  canChallenge(): boolean;
  challenge(): Answer;
  accept(text: string): string;
  trace(replay: string): Answer;
}

interface EditorPage {
  folder(): string;
  recovery(): string;
  copies(): number;
  refresh(): void;
  filesAreFresh(): void;
  saveFailed(): void;
  dialog(): string;
  notice(): string;
}

interface RexboxModule {
  FS: FileSystemInMemory;
  ENV: Record<string, string>;
  frame(events: RexboxEvent[]): number;
  GamePage: new (pack: string, touch: boolean) => GamePage;
  EditorPage: {
    new (lastFolder: string, lastRecovery: string): EditorPage;
    control(id: string): number[];
  };
}

declare function createModule(options: {
  host: object;
  instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void): void;
  preRun: ((module: RexboxModule) => void)[];
}): Promise<RexboxModule>;

// Only Chrome and its relatives have these.

declare function showDirectoryPicker(options: { mode: string }): Promise<FileSystemDirectoryHandle>;

interface FileSystemHandle {
  queryPermission(options: { mode: string }): Promise<PermissionState>;
  requestPermission(options: { mode: string }): Promise<PermissionState>;
  move(name: string): Promise<void>;
}

interface DataTransferItem {
  getAsFileSystemHandle(): Promise<FileSystemHandle>;
}

/** Promise integration, which older browsers lack. */
declare namespace WebAssembly {
  const Suspending: (new (wait: () => Promise<void>) => Function) | undefined;
  const promising: ((run: Function) => (...numbers: number[]) => Promise<void>) | undefined;
}
