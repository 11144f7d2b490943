/** Made-up chat text, the same for the same seed. */
export class Prose {
  constructor(private state: number) {}

  /** From 0 up to, and not including, `bound`. */
  below(bound: number): number {
    this.state = (Math.imul(this.state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * bound);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  sentence(script: Script, maxWords = 30): string {
    const { words, space, stop } = SCRIPTS[script];
    return Array.from({ length: 4 + this.below(maxWords) }, () => this.pick(words)).join(space) + stop;
  }
}

export type Script = keyof typeof SCRIPTS;

const SCRIPTS = {
  english: {
    words:
      `the a we you I should could plan train station morning weekend budget recipe garden meeting because maybe
      tomorrow kitchen umbrella documentation unfortunately and with before after cheap quiet 42 3:15pm Suzhou visit
      neighbour repair bicycle library deadline`.split(/\s+/),
    space: " ",
    stop: ".",
  },
  chinese: {
    words:
      `我们 你 我 应该 可以 计划 火车站 早上 周末 预算 菜谱 花园 会议 因为 也许 明天 厨房 雨伞 文档 可惜 和 之前 之后 便宜
      安静 苏州 拙政园 邻居 修理 自行车 图书馆 截止日期 的 了 ， 螺蛳粉 犹豫 饕餮`.split(/\s+/),
    space: "",
    stop: "。",
  },
  emoji: {
    words: "😀 🎉 👩‍👩‍👧 🇨🇳 🧋 ❤️ 👍🏽 🚄 🫠 ok wow".split(" "),
    space: "",
    stop: "!",
  },
};
