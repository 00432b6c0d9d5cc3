// The tree as a move list: the main line in rows, and each variation under the move it replaces.
import { comment, type Entry, moveButton, moveRows, REACH } from '../play/move_list';
import { analysisText } from '../strings';
import { type Child, h } from '../ui/dom';
import { lineFrom, type MoveNode, pathTo } from './tree';
import { numberBefore } from './tree_record';

export function treeRows(
  root: MoveNode,
  current: MoveNode,
  goTo: (node: MoveNode) => void,
): HTMLElement[] {
  const inReach = (first: MoveNode) =>
    lineFrom(first).filter(({ ply }) => ply > 0 && ply < current.ply + REACH);
  // The main line is listed from some way before where the move on show leaves it.
  const fork = pathTo(current).find(({ isFirst }) => !isFirst) ?? current;
  const main = inReach(root).filter(({ ply }) => ply > fork.ply - REACH);
  const tabStop = current.parent ? current : root.children[0];
  const move = (node: MoveNode) =>
    moveButton(
      node.marked,
      node.key,
      { isCurrent: node === current, isTabStop: node === tabStop },
      () => goTo(node),
    );

  const alternatives = ({ variations, unplayable }: MoveNode): HTMLElement[] => [
    ...variations.map((first) => h('div', { class: 'variation' }, ...inline(first))),
    ...unplayable.map((text) =>
      h('div', { class: 'variation unplayable', title: analysisText().unplayable }, comment(text)),
    ),
  ];
  const inline = (first: MoveNode): Child[] => {
    let resumes = true;
    return inReach(first).flatMap((node) => {
      const number = numberBefore(node, resumes).replace('...', '…');
      const others = alternatives(node);
      resumes = others.length > 0;
      return [
        node.preface && comment(node.preface),
        h('span', { class: 'numbered' }, number, move(node)),
        node.comment && comment(node.comment),
        ...others,
      ];
    });
  };

  const entry = (node: MoveNode): Entry => ({
    number: node.number,
    side: node.side ?? 'south',
    content: [node.preface && comment(node.preface), move(node)],
    below: [...(node.comment ? [comment(node.comment)] : []), ...alternatives(node)],
  });
  const opening = [...(root.comment ? [comment(root.comment)] : []), ...alternatives(root)];
  return moveRows(main.map(entry), opening);
}
