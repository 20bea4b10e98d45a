#include <fmt/format.h>

#include "base/io/text.hpp"
#include "editor/ui/dialogs/common.hpp"

namespace rexbox::editor {

ReadingDialog::ReadingDialog(Shell& owner, const std::vector<io::Path>& files)
    : Dialog(owner,
             "Import " + (files.size() == 1 ? files.front().filename().string()
                                            : io::counted(files.size(), "file")),
             820),
      job(owner.wakeUp) {
  enterSubmits = false;
}

void ReadingDialog::noteReading(const io::Result<void>& read, bool first) {
  problem = read.problem();
  readable_ = static_cast<bool>(read);
  // Only a missing image can be made up for here.
  showsAll = showsAll || (!read && read.error().cause == io::Cause::NoFile);
  if (!read && first && !showsAll) {
    close();
    tell(shell, "This cannot be imported", problem);
  }
}

void ReadingDialog::drawOffers(const std::string& description, std::vector<std::string> notes,
                               const std::vector<sprite::SourceAnimation*>& offers,
                               const std::function<void(int, float)>& drawRow) {
  chosen_ = std::ranges::count(offers, true, &sprite::SourceAnimation::chosen);
  if (job.busy()) {
    job.draw(shell.now);
  } else if (!offers.empty()) {
    ImGui::AlignTextToFramePadding();
    label(fmt::format("{}. Taking {} of {}.", description, chosen_, offers.size()), ink::muted);
    alignRight(px(100));
    if (button(chosen_ == 0 ? "Take all" : "Take none", {.width = px(100)})) {
      std::ranges::for_each(offers, [&](auto* offer) { offer->chosen = chosen_ == 0; });
    }
  }
  if (offers.empty()) {
    return;
  }
  const float room = std::max(px(64), ImGui::GetIO().DisplaySize.y - px(showsAll ? 464 : 324));
  const float row = px(offers.size() == 1 && room > px(170) ? 120 : 60);
  ImGui::BeginChild("candidates", {0, std::clamp(listHeight_, 1.0F, room)});
  if (offers.size() == 1) {
    notes.insert(notes.begin(), offers.front()->notes.begin(), offers.front()->notes.end());
  }
  for (const std::string& note : notes) {
    paragraph(io::asSentence(note), ink::warning, Font::Small);
  }
  forEachRow(offers.size(), row, [&](int index) { drawRow(index, row); });
  listHeight_ = ImGui::GetCursorPosY();
  ImGui::EndChild();
}

void ReadingDialog::readAgainIf(bool changed) {
  stale_ = stale_ || changed;
  // Not on every step of a drag.
  if (stale_ && !ImGui::IsAnyItemActive()) {
    stale_ = false;
    read();
  }
}

int ReadingDialog::finish(const std::vector<std::string>& more) {
  showProblem(problem);
  std::vector<std::string> labels{"Cancel", showsAll ? "Fewer choices" : "More choices", "Import"};
  labels.insert(labels.begin() + 2, more.begin(), more.end());
  const int pressed = buttons(labels, chosen_ > 0 && readable_ && !stale_ && !job.busy());
  showsAll = showsAll != (pressed == 1);
  if (pressed == 0) {
    close();
  }
  return pressed < 2 ? -1 : (pressed - 1) % (static_cast<int>(more.size()) + 1);
}

}  // namespace rexbox::editor
