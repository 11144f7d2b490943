import type { OutboundMessage, Preview } from "@clawgate/channel-kit";
import { Backlog } from "./backlog.ts";
import { Draft } from "./draft.ts";
import type { ReplyFrame } from "./protocol.ts";
import type { Tab } from "./tab.ts";

/** Every visitor's open tabs, by address. All that is said to a visitor goes through here. */
export class Audience {
  private readonly tabs = new Map<string, Set<Tab>>();
  private readonly drafts = new Map<string, Draft>();
  private readonly backlog = new Backlog();

  constructor(private readonly keepsHistory: boolean) {}

  join(address: string, tab: Tab): void {
    this.tabs.set(address, (this.tabs.get(address) ?? new Set<Tab>()).add(tab));
  }

  leave(address: string, tab: Tab): void {
    const tabs = this.tabs.get(address);
    tabs?.delete(tab);
    if (tabs?.size === 0) this.tabs.delete(address);
  }

  sendBacklog(address: string, tab: Tab): void {
    if (!tab.isOpen) return;
    for (const frame of this.backlog.take(address)) tab.send(frame);
  }

  replayDraft(address: string, tab: Tab): void {
    for (const frame of this.drafts.get(address)?.replay() ?? []) tab.sendDraft(frame);
  }

  tellOtherTabs(address: string, speaker: Tab, id: string, text: string): void {
    for (const tab of this.tabsOf(address)) {
      if (tab !== speaker) tab.send({ type: "said", id, text });
    }
  }

  preview(address: string, replyId: string): Preview {
    this.drafts.get(address)?.discard();
    const draft = new Draft(replyId, (frame) => {
      if (frame.type === "idle") this.drafts.delete(address);
      for (const tab of this.tabsOf(address)) tab.sendDraft(frame);
    });
    this.drafts.set(address, draft);
    return draft;
  }

  reply({ id, address, text, kind = "reply", session }: OutboundMessage): void {
    const draft = this.drafts.get(address);
    if (draft?.id === id) {
      draft.discard();
      this.drafts.delete(address);
    }

    const frame: ReplyFrame = { type: "reply", id, text, kind, session };
    let isSeen = false;
    for (const tab of this.tabsOf(address)) {
      tab.send(frame);
      isSeen ||= tab.isOpen;
    }
    const isInHistory = this.keepsHistory && kind === "reply";
    if (!isSeen && !isInHistory) this.backlog.add(address, frame);
  }

  private tabsOf(address: string): Iterable<Tab> {
    return this.tabs.get(address) ?? [];
  }
}
