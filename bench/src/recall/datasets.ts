import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { z } from "zod";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

export interface Turn {
  role: "user" | "assistant";
  text: string;
  time: number;
}

interface Question {
  text: string;
  /** The indexes of the turns that answer it. */
  evidence: number[];
}

export interface Conversation {
  name: string;
  turns: Turn[];
  questions: Question[];
}

export interface Datasets {
  locomo: Conversation[];
  kdconv: Conversation[];
}

export function readDatasets(folder: string): Datasets {
  return {
    locomo: jsonFiles(join(folder, "locomo")).flatMap(readLocomo),
    kdconv: jsonFiles(join(folder, "kdconv")).map(readKdconv),
  };
}

function jsonFiles(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".json")) : [];
  if (names.length === 0)
    throw new Error(`${folder} holds no JSON file. docs/recall.md says what goes there.`);
  return names.sort().map((name) => join(folder, name));
}

const locomoSchema = z.array(
  z.object({
    sample_id: z.string(),
    conversation: z.looseObject({ speaker_a: z.string() }),
    qa: z.array(z.object({ question: z.string(), evidence: z.array(z.string()), category: z.number() })),
  }),
);
const sittingSchema = z.array(z.object({ speaker: z.string(), dia_id: z.string(), text: z.string() }));

/** The first speaker becomes the user and the second the assistant. Only the turns' text and dates are kept. */
function readLocomo(path: string): Conversation[] {
  return locomoSchema.parse(readJson(path)).map(({ sample_id, conversation, qa }) => {
    const turns: Turn[] = [];
    const indexes = new Map<string, number>();
    for (let number = 1; `session_${number}` in conversation; number++) {
      const start = parseLocomoTime(String(conversation[`session_${number}_date_time`]));
      for (const [at, turn] of sittingSchema.parse(conversation[`session_${number}`]).entries()) {
        indexes.set(turn.dia_id, turns.length);
        const role = turn.speaker === conversation.speaker_a ? "user" : "assistant";
        turns.push({ role, text: turn.text, time: start + at * MINUTE });
      }
    }
    // Category 5 asks about things that were never said. Some evidence strings hold several IDs.
    const questions = qa
      .filter(({ category }) => category <= 4)
      .map(({ question, evidence }) => {
        const ids = new Set(evidence.join(" ").match(/D\d+:\d+/g));
        return { text: question, evidence: [...ids].flatMap((id) => indexes.get(id) ?? []) };
      });
    return { name: sample_id, turns, questions: questions.filter(({ evidence }) => evidence.length > 0) };
  });
}

/** `1:56 pm on 8 May, 2023`, in this machine's time zone. */
function parseLocomoTime(text: string): number {
  const [clock, day] = text.split(" on ");
  const time = Date.parse(`${day} ${clock}`);
  if (Number.isNaN(time)) throw new Error(`Cannot read the time "${text}". Is this a LoCoMo file?`);
  return time;
}

const factSchema = z.object({ name: z.string(), attrname: z.string() });
const kdconvSchema = z.array(
  z.object({ messages: z.array(z.object({ message: z.string(), attrs: z.array(factSchema).default([]) })) }),
);

/**
 * Joins a file's dialogues into one history, one a day. Each labelled pair of a subject and an attribute becomes
 * a question, whose evidence is the messages with that label. The label `Information` names no attribute.
 */
function readKdconv(path: string): Conversation {
  const turns: Turn[] = [];
  const evidence = new Map<string, Set<number>>();
  const firstDay = new Date(2025, 0, 1, 10).getTime();
  for (const [day, { messages }] of kdconvSchema.parse(readJson(path)).entries()) {
    for (const [at, { message, attrs }] of messages.entries()) {
      for (const { name, attrname } of attrs.filter((fact) => fact.attrname !== "Information")) {
        const question = `${name}的${attrname}是什么？`;
        evidence.set(question, (evidence.get(question) ?? new Set<number>()).add(turns.length));
      }
      turns.push({
        role: at % 2 === 0 ? "user" : "assistant",
        text: message,
        time: firstDay + day * DAY + at * MINUTE,
      });
    }
  }
  const questions = [...evidence].map(([text, indexes]) => ({ text, evidence: [...indexes] }));
  return { name: basename(path, ".json"), turns, questions };
}

function readJson(path: string): unknown {
  return JSON.parse(readFileSync(path, "utf8"));
}
