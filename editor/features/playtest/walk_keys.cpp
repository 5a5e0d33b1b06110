#include "editor/features/playtest/walk_keys.h"

#include <QHash>

namespace mapwright {

QPoint directionOfKey(int key)
{
    static const QHash<int, QPoint> directions{
        {Qt::Key_Up, {0, -1}},   {Qt::Key_W, {0, -1}},      {Qt::Key_Right, {1, 0}},
        {Qt::Key_D, {1, 0}},     {Qt::Key_Down, {0, 1}},    {Qt::Key_S, {0, 1}},
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_A, {-1, 0}},      {Qt::Key_Home, {-1, -1}},
        {Qt::Key_Q, {-1, -1}},   {Qt::Key_PageUp, {1, -1}}, {Qt::Key_E, {1, -1}},
        {Qt::Key_End, {-1, 1}},  {Qt::Key_Z, {-1, 1}},      {Qt::Key_PageDown, {1, 1}},
        {Qt::Key_C, {1, 1}}};
    return directions.value(key);
}

std::optional<SideControls::Button> buttonOfKey(int key)
{
    using enum SideControls::Button;
    static const QHash<int, SideControls::Button> buttons{
        {Qt::Key_Left, Left},   {Qt::Key_A, Left}, {Qt::Key_Right, Right},
        {Qt::Key_D, Right},     {Qt::Key_Up, Up},  {Qt::Key_W, Up},
        {Qt::Key_Down, Down},   {Qt::Key_S, Down}, {Qt::Key_Space, Jump},
        {Qt::Key_Z, PlainJump}, {Qt::Key_X, Dash}, {Qt::Key_Shift, Dash}};
    return buttons.contains(key) ? std::optional(buttons[key]) : std::nullopt;
}

} // namespace mapwright
