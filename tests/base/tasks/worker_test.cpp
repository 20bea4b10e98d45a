#include "base/tasks/worker.hpp"

#include <gmock/gmock.h>

#include <future>

#include "base/tasks/checkpoint.hpp"
#include "support/process.hpp"

namespace rexbox::test {
namespace {

/// The parameter says whether threads are allowed.
class Tasks : public testing::TestWithParam<bool> {
 protected:
  void SetUp() override { tasks::allowThreads(GetParam()); }
  void TearDown() override { tasks::allowThreads(true); }
};

TEST_P(Tasks, AWorkerDeliversItsLatestJobAndNoAbandonedOne) {
  tasks::Worker worker;
  int delivered = 0;
  const auto submit = [&](int number) {
    worker.submit([&delivered, number](const std::atomic<bool>&) {
      return [&delivered, number] { delivered = number; };
    });
  };
  for (int number = 1; number <= 100; ++number) {
    submit(number);
  }
  worker.finish();
  submit(101);
  worker.abandon();
  worker.finish();
  EXPECT_EQ(delivered, 100);
  EXPECT_FALSE(worker.busy());
}

TEST_P(Tasks, RunningOutOfMemoryInAWorkerReachesItsOwner) {
  tasks::Worker worker;
  worker.submit([](const std::atomic<bool>&) -> tasks::Worker::Outcome { throw std::bad_alloc(); });
  EXPECT_THROW(worker.finish(), std::bad_alloc);
  EXPECT_FALSE(worker.busy());
}

TEST_P(Tasks, EachIndexRunsOnce) {
  std::vector<int> runs(1000);
  tasks::forEachIndex(runs.size(), [&](std::size_t index) { ++runs[index]; }, 4);
  EXPECT_THAT(runs, testing::Each(1));
}

TEST_P(Tasks, AnExceptionAtAnyIndexReachesTheCaller) {
  for (std::size_t failing = 0; failing < 16; ++failing) {
    const auto job = [&](std::size_t index) {
      if (index == failing) {
        throw std::bad_alloc();
      }
    };
    EXPECT_THROW(tasks::forEachIndex(16, job, 4), std::bad_alloc);
  }
}

TEST(Worker, SkipsAWaitingJobAndForgetsAnAbandonedOne) {
  std::promise<void> started;
  std::vector<int> delivered;
  const auto job = [&](int number) {
    return [&, number](const std::atomic<bool>&) {
      return [&, number] { delivered.push_back(number); };
    };
  };
  tasks::Worker worker([] {});
  worker.submit([&](const std::atomic<bool>& stop) {
    started.set_value();
    test::eventually([&] { return stop.load(); });
    return [&] { delivered.push_back(1); };
  });
  started.get_future().wait();
  worker.submit(job(2));
  worker.abandon();
  worker.submit(job(3));
  EXPECT_TRUE(test::eventually([&] { return worker.deliver(); }));
  EXPECT_THAT(delivered, testing::ElementsAre(3));
}

TEST(Worker, WithoutThreadsADragHoldsWholeJobsButNotSteps) {
  tasks::allowThreads(false);
  tasks::holdWholeJobs(true);
  tasks::Worker whole;
  tasks::Worker sliced;
  bool mayEnd = false;
  whole.submit([](const std::atomic<bool>&) { return [] {}; });
  sliced.submitInSteps([&](const std::atomic<bool>&) {
    return mayEnd ? std::optional<tasks::Worker::Outcome>([] {}) : std::nullopt;
  });
  EXPECT_FALSE(whole.deliver());
  EXPECT_FALSE(sliced.deliver());
  mayEnd = true;
  EXPECT_TRUE(sliced.deliver());
  tasks::holdWholeJobs(false);
  EXPECT_TRUE(whole.deliver());
  tasks::allowThreads(true);
}

INSTANTIATE_TEST_SUITE_P(WithAndWithoutThreads, Tasks, testing::Bool());

TEST(Worker, AnAbandonedJobEndsAtItsNextCheckpointOnEveryThread) {
  std::atomic<int> started = 0;
  bool swallowed = false;
  tasks::Worker worker;
  worker.submit([&](const std::atomic<bool>&) {
    const auto endless = [&](std::size_t /*index*/) {
      for (++started; started > 0; std::this_thread::yield()) {
        tasks::checkpoint();
      }
    };
    swallowed = !io::guarded([&] { tasks::forEachIndex(2, endless, 2); });
    return [] { ADD_FAILURE() << "delivered"; };
  });
  ASSERT_TRUE(eventually([&] { return started == 2; }));
  EXPECT_NO_THROW(tasks::checkpoint());
  worker.abandon();
  worker.finish();
  EXPECT_FALSE(swallowed);
}

}  // namespace
}  // namespace rexbox::test
