import type * as z from 'zod';

/** A route's input and answer. Its key in a table is its method and path: `GET /api/news`. */
export interface Route {
  /** An editor is refused with 403, before the input is read. */
  adminOnly?: true;
  query?: z.ZodType;
  /** A schema for JSON, or `file` for bytes. */
  body?: z.ZodType | 'file';
  /** The largest body. Without it, 64 KB. */
  maxBytes?: number;
  status?: 201;
  answer: Answer<unknown>;
}

export type RouteTable = Record<`${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`, Route>;

/** It only carries a type. */
export interface Answer<Body> {
  body?: Body;
}

export function json<Body>(): Answer<Body> {
  return {};
}

export const success = json<{ success: true }>();

/** An answer that is not JSON. */
export const download: Answer<Response> = {};

export type AnswerOf<Declared> = Declared extends { answer: Answer<infer Body> } ? Body : never;

type ParameterNames<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParameterNames<Tail>
    : Rest
  : never;

/** `:id` and `:revisionId` are whole numbers. Any other parameter is text. */
export type ParametersOf<Key> = {
  [Name in ParameterNames<Key>]: Name extends 'id' | `${string}Id` ? number : string;
};
