#include "base/zip/zip.hpp"
#include "runner/share/share.hpp"

namespace rexbox::exchange {

io::Result<std::string> sharedFile(const pack::Pack& pack, ShareFormat format) {
  if (format == ShareFormat::Zip) {
    io::Result<std::vector<io::FileContent>> files = standaloneFiles(pack);
    return files ? io::sealedZip(std::move(*files)) : files.error();
  }
  io::Result<std::string> player = readPlayer();
  io::Result<std::string> page = player ? pageOf(pack, std::move(*player)) : player;
  if (page) {
    *page += "<!-- ";
    *page += io::sealOf(*page).append(" -->\n");
  }
  return page;
}

}  // namespace rexbox::exchange
