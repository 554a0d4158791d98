export type ErrorCode =
  | 'invalid-puzzle'
  | 'invalid-option'
  | 'genre-needed'
  | 'too-large'
  | 'cannot-convert'
  | 'generation-failed';

/** Every failure that a caller can cause. The code is stable; the wording is not. */
export class ThroughlineError extends Error {
  override readonly name = 'ThroughlineError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
