#pragma once

#include <QDir>

namespace mapwright::test {

QByteArray tmxWith(const QByteArray& attributes, const QByteArray& content = {});

/// Fills a test's table. Each row is named after its file, and has the file's `bytes` and the
/// `cause` of the refusal.
void addFilesPastLimits();

/// The template and the images that those files need beside them.
void writeFilesReferredTo(const QDir& folder);

} // namespace mapwright::test
