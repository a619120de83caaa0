import { inPlainWords } from './plain-words.ts';

/** A call that failed. Judge it by `status` and `code`, never by its text. */
export class ApiError extends Error {
  /** 0 when no answer came. */
  readonly status: number;
  readonly code: string;
  /** The server's sentence. `message` is the status, a colon and this. */
  readonly reason: string;

  constructor(status: number, code: string, reason: string) {
    super(status ? `${status}: ${reason}` : reason);
    this.status = status;
    this.code = code;
    this.reason = reason;
  }
}

export async function errorOf(response: Response): Promise<ApiError> {
  const text = await response.text().catch(() => '');
  const { message, code } = parseErrorBody(text);

  // A proxy's error page is no sentence to show.
  const plainText = text.trimStart().startsWith('<') ? '' : text.trim();
  const reason = message ?? (plainText || response.statusText || 'The request failed.');
  return new ApiError(
    response.status,
    code ?? 'HTTP_ERROR',
    code === 'INVALID_INPUT' ? inPlainWords(reason) : reason,
  );
}

/** The sentence to show for anything that was thrown. */
export function reasonOf(error: unknown): string {
  if (error instanceof ApiError) return error.reason;
  return error instanceof Error ? error.message : String(error);
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof ApiError && error.code === code;
}

/** No answer came, or the server was unwell: the same request may work later. */
export function isPassing(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 0 || error.status >= 500);
}

function parseErrorBody(text: string): { message?: string; code?: string } {
  try {
    const { message, code } = JSON.parse(text);
    return typeof message === 'string' ? { message, code } : {};
  } catch {
    return {};
  }
}
