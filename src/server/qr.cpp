#include "server/qr.hpp"

#include <qrcodegen/qrcodegen.hpp>

namespace grapeshot {

std::vector<std::string> qr_code_of(const std::string& text) {
  // Use low error correction: a screen is never smudged, and fewer, larger squares scan from farther away.
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  std::vector<std::string> rows(code.getSize());
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) rows[y] += code.getModule(x, y) ? '1' : '0';
  }
  return rows;
}

}  // namespace grapeshot
