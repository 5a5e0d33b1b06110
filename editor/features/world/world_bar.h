#pragma once

#include <QWidget>

namespace mapwright {

class Commands;
class WorldView;
struct Context;

/// The buttons above the world view, the depth that it shows, and the world's verdict.
class WorldBar : public QWidget {
    Q_OBJECT

public:
    WorldBar(Context& context, const Commands& commands, WorldView& view);
};

} // namespace mapwright
