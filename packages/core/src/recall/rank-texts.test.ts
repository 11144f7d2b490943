import { expect, test } from "vitest";
import { rankTexts } from "./rank-texts.ts";

const TEXTS = [
  "Likes green tea",
  "Her email is ann@example.com",
  "对花生过敏",
  "Drinks tea at work",
  "养了一只猫",
];

test.each([
  ["What is my email?", [1]],
  ["我对什么过敏", [2]],
  ["猫", [4]],
  ["green teas", [0, 3]],
  ["what is it", []],
  ["coffee", []],
])("%s ranks the texts that share a term with it, best first", (query, expected) => {
  expect(rankTexts(query, TEXTS)).toEqual(expected);
});

test("prefers a rare word to a common one, and of equals the later text", () => {
  expect(rankTexts("red kayak", ["blue kayak", "red car", "red hat", "red pen"])).toEqual([0, 3, 2, 1]);
});
