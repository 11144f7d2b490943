import type { Peers } from "@clawgate/channel-kit";
import { type Account, accountKey, type Cluster, Mutex } from "@clawgate/core";

export function peersOf(cluster: Cluster, account: Account): Peers {
  const topic = `channel ${accountKey(account)}`;
  const mutex = new Mutex(cluster, "channel");
  return {
    publish: (message) => cluster.publish(topic, message),
    subscribe: (listener) => cluster.subscribe(topic, listener),
    exclusively: (task) => mutex.run(topic, task),
  };
}
