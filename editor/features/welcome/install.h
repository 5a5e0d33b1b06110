#pragma once

class QWidget;

namespace mapwright {

struct WindowParts;

/// Returns the page that shows while no project is open.
QWidget* makeWelcomePage(const WindowParts& parts);

} // namespace mapwright
