// The compiled program, as Emscripten wraps it.
export interface Program {
  FS: any;
  ENV: Record<string, string>;
  HEAPU8: Uint8Array;
  stringToNewUTF8(text: string): number;
  _free(place: number): void;
  _molus_answer(question: number, answer: number): void;
  _molus_give(input: number): void;
  _molus_draw(isBlank: boolean): number;
}
export default function start(settings: object): Promise<Program>;
