#include "editor/runner/model/probe.hpp"

namespace rexbox::editor {
namespace {

int countKinds(const sim::Body& body, Kinds kinds) {
  int count = 0;
  for (int index = 0; index < body.count(); ++index) {
    if ((only(body[index].kind) & kinds) != 0) {
      ++count;
    }
  }
  return count;
}

ProbeTest runTest(const char* name, const sim::Body& trex, Kinds trexKinds,
                  const sim::Body& obstacle, Kinds obstacleKinds) {
  ProbeTest test{name};
  test.pairs = countKinds(trex, trexKinds) * countKinds(obstacle, obstacleKinds);
  test.contact =
      sim::testPairs(trex, trexKinds, obstacle, obstacleKinds, [&](sim::BoxPair pair, bool hit) {
        test.compared.push_back(pair);
        return hit;
      });
  return test;
}

bool anyCrashOverlap(const sim::Body& trex, const sim::Body& obstacle) {
  for (int t = 0; t < trex.count(); ++t) {
    for (int o = 0; o < obstacle.count(); ++o) {
      if (trex[t].kind == Kind::Hurt && obstacle[o].kind == Kind::Hit &&
          overlap(trex[t].rect, obstacle[o].rect)) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace

Probe probe(const pack::Pack& pack, sprite::EntityRef trex, int trexFrame,
            sprite::EntityRef obstacle, int frame, int x, int y) {
  const sim::Shape trexShape = pack::shapeOf(pack, trex, trexFrame);
  const sim::Shape shape = pack::shapeOf(pack, obstacle, frame);
  const sim::Body mine = pack::bodyOf(pack, trex, trexShape, x, y);
  const sim::Body theirs = pack::bodyOf(pack, obstacle, shape);

  Probe result{mine.outer(), theirs.outer(), overlap(mine.outer(), theirs.outer())};
  result.tests.push_back(runTest("Crash", mine, only(Kind::Hurt), theirs, only(Kind::Hit)));
  for (const ProbeTest& test : {runTest("Stomp", mine, only(Kind::Hit), theirs, only(Kind::Hurt)),
                                runTest("Pickup", mine, anyKind, theirs, only(Kind::Pickup))}) {
    if (test.pairs > 0) {
      result.tests.push_back(test);
    }
  }
  result.hiddenContact = !result.outerOverlaps && anyCrashOverlap(mine, theirs);
  return result;
}

}  // namespace rexbox::editor
