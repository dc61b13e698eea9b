<!DOCTYPE html>
<html lang="[=course.language]">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>[=title]<#if root?has_content> · [=course.text]</#if></title>
<#if description?has_content>
<meta name="description" content="[=description]">
</#if>
[=head]
</head>
<body>
<#if root?has_content>
<header class="masthead">
<a href="[=root]index.html">[=course.title]</a>
</header>
</#if>
<main>
[=content]
</main>
<#if sections?size gt 2>
<nav class="sections" aria-label="On this page">
<p>On this page</p>
<#list sections as section>
<a href="[=section.url]">[=section.title]</a>
</#list>
</nav>
</#if>
<#if previous?? || next??>
<nav class="pager" aria-label="Course">
<#if previous??>
<a rel="prev" href="[=previous.url]"><small>Previous</small> [=previous.title]</a>
</#if>
<#if next??>
<a rel="next" href="[=next.url]"><small>Next</small> [=next.title]</a>
</#if>
</nav>
</#if>
</body>
</html>
